# Model-written translation.
text:
  es:
    explain.event.signal: suceso
    explain.term.signal.amount: el número del suceso
    explain.changed.signal.amount: el número del suceso
