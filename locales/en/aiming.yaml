# A game may have words of its own for these.
text:
  en:
    refused.no_target: There is nobody there to aim at.
