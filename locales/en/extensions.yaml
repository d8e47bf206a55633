text:
  en:
    explain.event.signal: event
    explain.term.signal.amount: the event's number
    explain.changed.signal.amount: the event's number
