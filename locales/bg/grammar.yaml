languages:
  bg:
    name: Български
    # A masculine subject takes the full article (вълкът), and an object the short one (вълка).
    # After a number, a masculine noun takes its count form (2 вълка).
    forms:
      the: {m: "{noun}ът", f: "{noun}та", n: "{noun}то"}
      object: {m: "{noun}а", other: "{the}"}
      counted: {m: "{noun}а", other: "{plural}"}
