from players.industrial_waste.casual import casual

strong = casual
