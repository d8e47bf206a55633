# Model-written translation.
text:
  de:
    explain.event.signal: {noun: Ereignis, gender: n}
    explain.term.signal.amount: Zahl des Ereignisses
    explain.changed.signal.amount: die Zahl des Ereignisses
