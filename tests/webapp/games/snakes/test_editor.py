import io
import re

import pytest

from core.snakes.boards import CLASSIC, Board
from core.snakes.rules import Rules
from tests.webapp.visitors import HTMX, text_of
from webapp.games.snakes.drawing import draw
from webapp.store import boards as store
from webapp.views.teacher import path as teacher_path


def new(visitor, jumps="", **fields):
    path = visitor.post("/boards", {"how": "new", "squares": 30} | fields).location
    if jumps:
        visitor.post(path, edit="paste", text=jumps)
    return path


def saved(visitor, path):
    with visitor.client.session_transaction() as session:
        return store.get(visitor.rooms.db, session["person"], path.split("/")[-1])


def marked(page):
    return [int(square) for square in re.findall(r'data-fault="(\d+)"', page)]


def test_a_board_is_typed_in_and_outlives_a_restart(owner, restart):
    path = new(owner, "{3:17, 25:11}")
    owner.post(path, {"edit": "add", "from": 5, "to": 9})
    owner.post(path, {"edit": "jump", "was_from": 3, "was_to": 17, "from": 4, "to": 18})
    owner.post(path, edit="jump", was_from=25, was_to=11, remove="on")
    owner.post(path, edit="name", name="<b>Sumes</b>")
    restart(owner)
    assert saved(owner, path).board == Board(30, 6, ((4, 18), (5, 9)))
    assert "&lt;b&gt;Sumes" in owner.get("/boards").text


def test_shrinking_a_board_keeps_its_jumps_as_faults(owner):
    path = new(owner, "{3:17, 25:11}")
    page = text_of(owner.post(path, headers=HTMX, edit="size", squares=20))
    assert marked(page) == [11]
    assert "from 25 to 11 is off the board" in page
    assert "Draft" in owner.read("/boards")
    owner.post(path, edit="size", squares=26)
    assert "data-mean" in owner.read(path)
    owner.post(path, edit="size", squares=20)
    owner.post(path, edit="trim")
    assert saved(owner, path).board.jumps == ((3, 17),)


def test_faults_are_checked_again_when_the_rules_change(owner):
    path = new(owner, "{10:2, 11:3}")
    assert marked(owner.read(path)) == []
    owner.post(path, edit="rules", die=2)
    assert marked(owner.read(path)) == [9]


def test_a_draft_with_every_kind_of_bad_jump_is_drawn(owner):
    assert marked(owner.read(new(owner, "{0:5, 7:7, 8:9, 8:2, 30:1, 77:99}"))) == [5, 7, 8, 30]


def test_undo_and_redo_walk_the_versions(owner):
    path = new(owner, "3 17")
    owner.post(path, edit="rules", die=8)
    owner.post(path, edit="clear")
    seen = []
    for edit in ["undo"] * 4 + ["redo"] * 2:
        owner.post(path, edit=edit)
        seen.append((len(saved(owner, path).board.jumps), saved(owner, path).rules.die))
    assert seen == [(1, 8), (1, 6), (0, 6), (0, 6), (1, 6), (1, 8)]


@pytest.mark.parametrize(
    ("fields", "kept"),
    [
        ({"edit": "paste", "text": "4 8\n5 6 7", "replace": "on"}, "4 8\n5 6 7</textarea>"),
        ({"edit": "size", "squares": "401"}, 'value="401"'),
        ({"edit": "add", "from": "4x", "to": "9"}, 'value="4x"'),
        ({"edit": "generate", "rolls": "1"}, "ask for a game of"),
        ({"edit": "other"}, "wasn't understood"),
    ],
)
def test_a_refused_edit_changes_nothing_and_keeps_what_was_typed(owner, fields, kept):
    path = new(owner, "3 17")
    before = saved(owner, path)
    response = owner.post(path, fields)
    assert (response.status_code, saved(owner, path)) == (422, before)
    assert kept in text_of(response)


def test_a_generated_board_lasts_as_long_as_was_asked(owner):
    page = owner.read(new(owner, squares=64, generate="on", rolls=25))
    assert float(re.search(r'data-mean="(.*?)"', page)[1]) == pytest.approx(25, rel=0.1)


def test_a_board_goes_to_someone_else_as_a_file(owner, outsider):
    content = owner.get(new(owner, how="classic") + "/file").data
    copy = saved(outsider, new(outsider, how="upload", file=(io.BytesIO(content), "b.json")))
    assert (copy.name, copy.board, copy.rules) == ("The classic board", CLASSIC, Rules(start=0))
    refused = outsider.post("/boards", how="upload", file=(io.BytesIO(content[:-5]), "b.json"))
    assert "isn't valid JSON" in text_of(refused)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_board_s_file_is_read_however_an_editor_saved_it(owner, encoding):
    text = '{"version": 1, "name": "Cançó", "squares": 9, "columns": 3, "jumps": []}'
    file = io.BytesIO(text.encode(encoding)), "b.json"
    assert saved(owner, new(owner, how="upload", file=file)).name == "Cançó"


def test_copies_have_their_own_names_up_to_a_limit(owner, monkeypatch):
    monkeypatch.setattr(store, "MOST_BOARDS", 2)
    path = new(owner, how="course")
    copy = owner.post(path + "/copy").location
    assert saved(owner, copy).name == "The course's board 2"
    assert "up to 2 boards" in text_of(owner.post(path + "/copy"))
    owner.get(path + "/delete")
    assert saved(owner, path)
    owner.post(path + "/delete")
    assert saved(owner, path) is None
    assert owner.post(copy + "/copy").status_code == 303


def test_boards_are_private_and_follow_the_teachers_link(app, owner, outsider, teacher):
    path = new(owner)
    for end in "", "/file", "/delete":
        assert outsider.get(path + end).status_code == 404
    for end in "", "/copy", "/delete":
        assert outsider.post(path + end, edit="clear").status_code == 404
    assert path not in teacher.read("/boards")
    owner.get(teacher_path(app))
    assert path in teacher.read("/boards")


@pytest.mark.parametrize("columns", [1, 40])
def test_in_a_single_row_or_column_jumps_arch_apart_within_the_picture(columns):
    drawing = draw(Board(40, columns, ((2, 39), (38, 3))))
    axis = int(columns > 1)
    (ladder,), (snake,) = drawing.ladders, drawing.snakes
    middles = []
    for jump in ladder, snake:
        across = [float(n) for n in re.findall(r"-?[\d.]+", jump.spine)][axis::2]
        assert 0 <= min(across) < max(across) <= (drawing.width, drawing.height)[axis]
        middles.append(across[len(across) // 2])
    assert abs(middles[0] - middles[1]) > 200


def test_the_longest_name_survives_its_file_and_is_cut_only_to_be_numbered(owner, outsider):
    path, name = new(owner), "x" * 60
    owner.post(path, edit="name", name=name)
    file = io.BytesIO(owner.get(f"{path}/file").data), "board.json"
    uploaded = outsider.post("/boards", how="upload", file=file).location
    assert saved(outsider, uploaded).name == name
    assert saved(owner, owner.post(f"{path}/copy").location).name == name[:58] + " 2"


def as_shown(page, form):
    """What a form would send, untouched, of its board and its house rules."""
    form = re.search(rf"<form [^>]*{form}.*?</form>", page, re.S)[0]
    names = "board|start|finish|die|six_again|capture"
    inputs = re.findall(
        rf'<input type="(?:hidden|number)" name="({names})"[^>]*value="(.*?)"', form
    )
    chosen = re.findall(rf'<select name="({names})">.*?value="(\w*)" selected', form, re.S)
    return dict(inputs + chosen)


def test_a_board_s_house_rules_go_with_it_and_to_no_other(owner):
    path = new(owner)
    owner.post(path, edit="rules", finish="bounce", die=8, capture="on")
    board, own = saved(owner, path).id, Rules(finish="bounce", die=8, capture=True)

    def rules(fields, **changed):
        return owner.game(owner.start("snakes", fields | changed)).setup.rules

    assert rules(as_shown(owner.read(path), "editor-play")) == own
    options = as_shown(owner.read("/new/snakes"), "/new/snakes")
    assert len(options) == 5
    assert rules(options, board="course") == Rules()
    assert rules(options, board=board) == own
    assert rules(options, board=board, die=6, capture="off") == Rules(finish="bounce")
