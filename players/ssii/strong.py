from players.ssii.casual import casual

strong = casual
