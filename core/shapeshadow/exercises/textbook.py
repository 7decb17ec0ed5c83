"""A textbook has one way to draw. It shows a solid in pictures that hide nothing."""

from dataclasses import dataclass

from shapeshadow.solids.cubes import Cubes
from shapeshadow.solids.directions import Corner, Side
from shapeshadow.solids.draw.picture import camera_at
from shapeshadow.solids.seeing.camera import Camera
from shapeshadow.solids.seeing.deciding import decides_without_ground, one_decides, two_decide
from shapeshadow.solids.styles import Style, usual_corner

from .exhibits import Pictures

_SECOND_CORNERS: dict[Corner, tuple[Corner, ...]] = {
    "front-left": ("front-right", "back-right"),
    "front-right": ("front-left", "back-left"),
}


@dataclass(frozen=True)
class Textbook:
    side_from: Side
    style: Style

    @property
    def corner(self) -> Corner:
        return usual_corner(self.style.picture, self.side_from)

    def camera(self, corner: Corner | None = None) -> Camera:
        return camera_at(corner or self.corner, self.style.picture)

    def pictures(self, cubes: Cubes, most: int = 1) -> Pictures | None:
        """Finds the fewest pictures that decide the solid, if so many are enough."""
        if one_decides(cubes, self.camera()):
            return Pictures(cubes, self.style.picture, (self.corner,))
        for corner in _SECOND_CORNERS[self.corner] if most > 1 else ():
            if two_decide(cubes, self.camera(), self.camera(corner)):
                return Pictures(cubes, self.style.picture, (self.corner, corner))
        return None

    def loose_picture(self, cubes: Cubes) -> Pictures | None:
        if decides_without_ground(cubes, self.camera()):
            return Pictures(cubes, self.style.picture, (self.corner,), "loose")
        return None
