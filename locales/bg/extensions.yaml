# Model-written translation.
text:
  bg:
    explain.event.signal: {noun: събитие, gender: n}
    explain.term.signal.amount: числото на събитието
    explain.changed.signal.amount: числото на събитието
