"""Painting a solid and making a sculpture of it, on a phone."""

from selenium.webdriver import Keys

_PLACES = """
return [...document.querySelectorAll(arguments[0])].map((part) => {
  const {x, y, width, height} = part.getBoundingClientRect();
  return [x + scrollX, y + scrollY, width, height];
});
"""


def test_a_finger_paints_a_solid_and_makes_a_sculpture_of_it(page):
    def tap(selector):
        page.js("document.querySelector(arguments[0]).scrollIntoView({block: 'nearest'})", selector)
        return page.tap(selector).answered()

    page.resize(360, 640).open("#/workbench/cubes-10.01-01.10")
    parts = ".tool-switch, [data-solid], .layer .squares, .sculpting"
    before = page.js(_PLACES, parts)
    assert tap("[data-tool=paint]").js(_PLACES, parts) == before
    for _, top, width, height in page.js(_PLACES, ".palette input"):
        assert min(width, height) >= 24
        assert top + height <= 640
    tap("[name=paint][value=t]").keys(Keys.ARROW_RIGHT).answered()
    assert (page.text(".palette strong"), page.has_focus("[value=b]")) == ("Blue", True)
    tap("[data-cube='1,0,1'][data-face=top]")
    assert page.said == "Painted the cube at row 2, column 1, layer 2. Paint: Blue."

    assert "8 places in doubt" in tap("[data-command=sculpture]").text(".sculpting")
    for scheme in ("dark", "light"):
        page.emulate(prefers_color_scheme=scheme, prefers_reduced_motion="reduce")
        assert page.axe_findings() == []

    tap(".layer [data-cell='0,0']").find("[name=sculpture-name]").send_keys("Boot")
    assert page.answered().axe_findings() == []
    tap(".sculpting a").wait("document.querySelector('[data-game=sculptures]')")
    assert "Boot" not in page.text()
    page.driver.back()
    page.wait("document.querySelector('[name=sculpture-name]')?.value === 'Boot'")
    assert page.find("[data-cube='1,0,1']").get_attribute("class").endswith("paint-sky")
