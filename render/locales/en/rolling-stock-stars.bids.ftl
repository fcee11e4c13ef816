reason-won-auction = You won { $company }.
reason-outbid = You were outbid: { $winner } won { $company }.
