"""What every game of real poker shares: hands, betting, pots and odds."""
