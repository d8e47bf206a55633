# A game may have words of its own for these.
text:
  bg:
    refused.no_target: Там няма цел.
