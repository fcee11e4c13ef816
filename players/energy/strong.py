from players.energy.casual import casual

strong = casual
