"""Opens a room and fills it, through the fixed names."""

from tests.browser.playing import action, wait_for

PHONE = (360, 640)


def join(visit, link, name, **options):
    """On the pupil's own phone."""
    page = visit(link, PHONE, **options)
    page.fill("input[name=name]", name)
    page.check("input[name=own]")
    action(page, "join").click()
    wait_for(page, "#game")
    return page


def gather(visit, kind, names=("Núria", "Pol", "<b>Ona"), choose=None, **options):
    """The host's lobby and each pupil's page. `choose` fills in the room's options."""
    host = visit(size=(1920, 1080), **options)
    action(host, f"host-{kind}").click()
    if choose:
        host.click("#gathering a")
        choose(host)
        action(host, "save").click()
    link = host.get_attribute("[data-join-url]", "data-join-url")
    pupils = [join(visit, link, name, **options) for name in names]
    host.locator("[data-player]").nth(len(names) - 1).wait_for()
    return host, pupils


def begin(host, pupils):
    action(host, "start").click()
    for page in host, *pupils:
        wait_for(page, "[data-step]")


def controls_of(host):
    with host.context.expect_page() as opened:
        action(host, "controls").click()
    opened.value.wait_for_load_state()
    return opened.value


def catch_up(pages, step):
    for page in pages:
        wait_for(page, f"[data-step='{step}']")


def slow_down(host):
    """Sets the longest turn timer from a lobby, or the class would go on by itself."""
    host.wait_for_url("**/wall")
    lobby = host.url
    host.goto(lobby.replace("/wall", "/desk"))
    host.click("[name=timer][value='60']")
    host.wait_for_selector("[name=timer][value='60'][aria-pressed=true]")
    host.goto(lobby)
