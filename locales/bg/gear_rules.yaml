text:
  bg:
    explain.does.reforge: "{item} се слага и разменя степента и ефектите си ({what}) с предмета, който замества"
    refused.wears_one: "{name} вече носи {item:a_object} и не може да носи повече."
    tag.one_of_a_kind: "уникат"
