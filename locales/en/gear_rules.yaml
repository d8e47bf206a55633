text:
  en:
    explain.does.reforge: "{item} is put on, and swaps its upgrade level and its effects ({what}) with the item that it replaces"
    refused.wears_one: "{name} already wears {item:a_object}, and can't wear a second."
    tag.one_of_a_kind: "one of a kind"
