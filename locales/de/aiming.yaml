# A game may have words of its own for these.
text:
  de:
    refused.no_target: Dort ist niemand, auf den sich zielen lässt.
