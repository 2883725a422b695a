"""Appeals, orders and remedies, each laid out as the stages that the rulebook gives it."""
