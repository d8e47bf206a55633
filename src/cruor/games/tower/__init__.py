"""Tower: a slime who is an ice mage bounces up, away from the flames below."""
