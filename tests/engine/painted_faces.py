"""Matches painted faces to the cubes that they belong to. Nothing here imports the engine."""

from .cube_sets import moved
from .rays import face_seen

_ROUNDING = 1.5


def is_painting_of(cubes, faces, camera):
    """Tells whether these are just the cubes' free faces that are turned to the eye."""
    wanted = [centre for _, centre in free_faces(cubes, camera)]
    centres = [face.centre for face in faces]
    return len(wanted) == len(centres) and all(is_among(it, centres) for it in wanted)


def cubes_with_a_face(faces, cubes, camera):
    """Finds the cubes to which some faces belong."""
    centres = [face.centre for face in faces]
    return {it for it in cubes for _, spot in free_faces({it}, camera) if is_among(spot, centres)}


def free_faces(cubes, camera):
    eye = camera.towards_eye
    for axis in (axis for axis in range(3) if abs(eye[axis]) > 100):
        step = tuple((1 if eye[axis] > 0 else -1) * (n == axis) for n in range(3))
        for cube in (it for it in cubes if moved(it, step) not in cubes):
            yield cube, sum(map(camera.project, face_seen(cube, axis, eye))) / 4


def is_among(spot, spots):
    return any(abs(spot - other) < _ROUNDING for other in spots)
