from players.rolling_stock_stars.casual import casual

strong = casual
