from random import Random

from collection.art import draw_face
from collection.art.faces import Face, choices, random_face, read_face


def test_every_part_makes_a_face_of_its_own():
    plain = Face("sky", "round", "smile", "nothing")
    faces = {plain._replace(**{kind: name}) for kind in Face._fields for name in choices(kind)}
    assert all(read_face(str(face)) == face for face in faces)
    assert len({draw_face(str(face)) for face in faces}) == len(faces)


def test_a_new_face_takes_a_colour_that_nobody_has():
    free, *taken = choices("colour")
    assert random_face(Random(1), taken).colour == free
