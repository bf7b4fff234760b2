"""Names that only old templates use. tests/released/ has those templates themselves."""

from generator.documents.compatibility.later_rules import marks_of_later_rules
from generator.games.rules import Rules


def test_old_facts_are_there_by_any_route(dicepress, write):
    write(
        "mine/shared/inventions.xml.j2",
        "<handout>{% for team, facts in teams %}"
        "<p>Faces {{ facts.faces_of_par(facts.rounds[0])|join }}, {{ facts.sample(1)|length }}</p>"
        "{% endfor %}</handout>",
    )
    _, teacher = dicepress.pack("on-par --players 8 --templates mine")
    assert "Faces 1, 12" in teacher.text


def test_a_new_family_has_no_rules_that_old_templates_miss():
    class RaceRules(Rules):
        laps: int = 3

    assert not list(marks_of_later_rules(RaceRules(laps=4)))
