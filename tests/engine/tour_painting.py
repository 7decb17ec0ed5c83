"""The part of the tour that paints a solid in the workbench, and makes a sculpture of it."""


def painting(tab):
    tab.go("#/workbench/solid-21").press("tool", tool="paint").press(cube="0,0,1", face="top")
    tab.keys(["p", "Enter", "q", "e"]).edit("paint", "none").keys(["Enter"])
    tab.press("tool", tool="paint").press("undo").press("sculpture").press("share-sculpture")
    tab.press("close").press("clear")
    for solid in ("solid-11", "cubes-100000001", "cubes-10.01-01.10"):
        tab.go(f"#/workbench/{solid}-sculpture")
