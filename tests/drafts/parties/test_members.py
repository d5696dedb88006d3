import pytest

from cubecreatures.common.refusals import Refusal
from drafts.parties.services import members
from tests.support.parties import make_party


def test_a_host_cannot_enrol_another_households_person(api, parent, friend):
    party = make_party(api(parent))
    with pytest.raises(Refusal, match="no longer in your family"):
        members.add(party.pk, parent, [], [friend.profile.pk])


def test_no_guest_is_given_the_hosts_face(api, parent):
    assert parent.profile.face not in [one.face for one in make_party(api(parent)).people]
