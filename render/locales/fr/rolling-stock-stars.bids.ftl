reason-won-auction = Vous avez remporté { $company }.
reason-outbid = Enchère perdue : { $winner } a remporté { $company }.
