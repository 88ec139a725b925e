"""What every game shares: cards, options, hands, records and matches."""
