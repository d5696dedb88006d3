from django.utils import timezone

from cubecreatures.accounts.services import adopt_guest, make_guest
from games.puzzles.models import Effort


def test_a_guests_solve_outlives_the_accounts_mere_look(parent):
    guest = make_guest()
    Effort.objects.create(profile=parent.profile, puzzle="one")
    Effort.objects.create(profile=guest.profile, puzzle="one", solved=timezone.now())
    adopt_guest(guest, parent)
    assert parent.profile.efforts.get().solved
