# A game may have words of its own for these.
text:
  es:
    refused.no_target: Ahí no hay nadie a quien apuntar.
