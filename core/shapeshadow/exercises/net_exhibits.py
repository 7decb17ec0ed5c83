"""Questions on nets show these exhibits. Each looks the same in every layout and style."""

from dataclasses import dataclass

from shapeshadow.solids.layouts import Layout
from shapeshadow.solids.nets.corners import Corner
from shapeshadow.solids.nets.drawing import corner_picture, flat_net
from shapeshadow.solids.nets.net import Design, Net
from shapeshadow.solids.nets.rolling import Shape
from shapeshadow.solids.nets.words import corner_in_words, design_in_words, net_in_words
from shapeshadow.text import Message, Text
from shapeshadow.ui.ink import Diagram


@dataclass(frozen=True)
class FlatNet:
    net: Net
    lit: Shape = frozenset()

    def draw(self, layout: Layout) -> Diagram:
        return flat_net(self.net, self.lit)

    def in_words(self, layout: Layout) -> Text:
        return net_in_words(self.net, self.lit)


@dataclass(frozen=True)
class OneSquare:
    design: Design

    def draw(self, layout: Layout) -> Diagram:
        return flat_net(Net.of({(0, 0): self.design}))

    def in_words(self, layout: Layout) -> Text:
        return design_in_words(self.design)


@dataclass(frozen=True)
class CubeCorner:
    corner: Corner

    def draw(self, layout: Layout) -> Diagram:
        return corner_picture(self.corner)

    def in_words(self, layout: Layout) -> Text:
        return corner_in_words(self.corner)


@dataclass(frozen=True)
class PlainCube:
    def draw(self, layout: Layout) -> Diagram:
        return corner_picture((Design(),) * 3)

    def in_words(self, layout: Layout) -> Text:
        return Message("A cube.")
