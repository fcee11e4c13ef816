from players.sail_race.casual import casual

strong = casual
