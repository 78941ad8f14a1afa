from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from indexing import indexed
from PIL import ExifTags, Image, ImageOps

from scenelens import InputError, Scene, SceneObject, Tag, export, write_sidecar
from scenelens.cli.main import main
from scenelens.collection.results import ResultFolder
from scenelens.views.xmp import NAMESPACES

TABLE = SceneObject(0, "nightstand", 0.9, (4, 6, 20, 12), broader=("table", "furniture"))
SCENE = Scene(
    width=40,
    height=30,
    place=Tag("bedroom", 0.9),
    tags=(Tag("night", 0.8),),
    objects=(TABLE,),
    description="A nightstand & <more>.",
)
OURS = ["Scenelens|things|furniture|table|nightstand", "Scenelens|places|bedroom"]
OURS += ["Scenelens|tags|night"]
THEIRS = f"""<?xpacket begin="" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="{NAMESPACES["rdf"]}">
 <rdf:Description rdf:about="" xmlns:edit="urn:edit/" edit:Note="two&#10;lines" edit:Rating="5"/>
 <!-- A comment -->
 <rdf:Description rdf:about="" xmlns:dc="{NAMESPACES["dc"]}" xmlns:room="{NAMESPACES["lr"]}">
  <dc:subject><rdf:Bag><rdf:li>table</rdf:li><rdf:li>Zoë</rdf:li></rdf:Bag></dc:subject>
  <room:hierarchicalSubject><rdf:Bag><rdf:li>Family|Zoë</rdf:li></rdf:Bag></room:hierarchicalSubject>
 </rdf:Description>
</rdf:RDF></x:xmpmeta><?xpacket end="w"?>""".encode()


def texts(content, path):
    return [each.text for each in ElementTree.fromstring(content).iterfind(path, NAMESPACES)]


def listed(content, name):
    return texts(content, f".//{name}/*/rdf:li")


@pytest.fixture
def scene(tmp_path):
    Image.new("RGB", (40, 30)).save(tmp_path / "a.jpg")
    return replace(SCENE, source=str(tmp_path / "a.jpg"))


def test_a_sidecar_has_keywords_and_alt_text_and_the_photo_stays_as_it_is(scene, tmp_path):
    before = (tmp_path / "a.jpg").read_bytes()
    path = write_sidecar(scene)
    assert path == tmp_path / "a.jpg.xmp"
    content = path.read_bytes()
    assert listed(content, "dc:subject") == ["furniture", "table", "nightstand", "bedroom", "night"]
    assert listed(content, "lr:hierarchicalSubject") == OURS
    assert listed(content, "digiKam:TagsList") == [each.replace("|", "/") for each in OURS]
    assert listed(content, "Iptc4xmpCore:AltTextAccessibility") == [SCENE.description]
    assert listed(content, "Iptc4xmpExt:Name") == ["nightstand"]
    assert (tmp_path / "a.jpg").read_bytes() == before


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_region_lies_on_its_object_in_the_stored_pixels(tmp_path, orientation, suffix):
    stored, path = Image.new("L", (40, 20)), tmp_path / f"a{suffix}"
    stored.paste(255, (4, 2, 12, 8))
    stored.getexif()[ExifTags.Base.Orientation] = orientation
    stored.save(path, exif=stored.getexif())
    upright = ImageOps.exif_transpose(stored)
    objects = (replace(TABLE, box=upright.getbbox()),)
    scene = Scene(width=upright.width, height=upright.height, objects=objects)
    numbers = texts(export(scene, "xmp", path), ".//Iptc4xmpExt:RegionBoundary/*")[2:]
    assert np.array(numbers, float) * (40, 20, 40, 20) == pytest.approx([4, 2, 8, 6])


@pytest.mark.parametrize("name", ["a.jpg.xmp", "a.xmp", "a.XMP"])
def test_an_existing_sidecar_keeps_all_that_it_holds(scene, tmp_path, name):
    (path := tmp_path / name).write_bytes(THEIRS)
    assert write_sidecar(scene).samefile(path)
    content = path.read_bytes()
    first = ElementTree.fromstring(content).find(".//rdf:Description", NAMESPACES)
    assert (first.get("{urn:edit/}Note"), first.get("{urn:edit/}Rating")) == ("two\nlines", "5")
    assert b"<!-- A comment -->" in content
    assert listed(content, "lr:hierarchicalSubject") == ["Family|Zoë", *OURS]
    assert listed(content, "digiKam:TagsList")[:2] == ["Family/Zoë", "table"]
    write_sidecar(scene)
    assert path.read_bytes() == content


def test_a_later_run_replaces_only_what_scenelens_added_and_nobody_changed(scene, tmp_path):
    (path := tmp_path / "a.jpg.xmp").write_bytes(THEIRS)
    write_sidecar(scene)
    later = replace(
        scene, objects=(replace(TABLE, label="cup", broader=("tableware",)),), description="A cup."
    )
    content = write_sidecar(later).read_bytes()
    assert listed(content, "dc:subject") == ["table", "Zoë", "tableware", "cup", "bedroom", "night"]
    assert listed(content, "Iptc4xmpExt:Name") == ["cup"]

    edits = (b">A cup.<", b">My cup.<"), (b'default">cup<', b'default">mug<')
    path.write_bytes(content.replace(*edits[0]).replace(*edits[1]))
    content = write_sidecar(scene).read_bytes()
    assert listed(content, "Iptc4xmpCore:AltTextAccessibility") == ["My cup."]
    assert listed(content, "Iptc4xmpExt:Name") == ["mug", "nightstand"]


def test_keywords_inside_the_photo_are_not_hidden_by_a_new_sidecar(scene):
    Image.new("RGB", (40, 30)).save(scene.source, xmp=THEIRS)
    assert "Family/Zoë" in listed(write_sidecar(scene).read_bytes(), "digiKam:TagsList")


def test_a_sidecar_that_two_photos_share_is_copied_and_not_changed(scene, tmp_path):
    (tmp_path / "a.png").touch()
    (tmp_path / "a.xmp").write_bytes(THEIRS)
    assert b'edit:Rating="5"' in write_sidecar(scene).read_bytes()
    assert (tmp_path / "a.xmp").read_bytes() == THEIRS


@pytest.mark.parametrize("content", [THEIRS[:200], b"<notes/>", b"<!DOCTYPE x []><rdf:RDF/>"])
def test_a_sidecar_that_is_not_understood_is_left_alone(scene, tmp_path, content):
    (path := tmp_path / "a.jpg.xmp").write_bytes(content)
    with pytest.raises(InputError, match=r"a\.jpg\.xmp is not XMP"):
        write_sidecar(scene)
    assert path.read_bytes() == content


def test_long_alt_text_ends_with_a_sentence_and_stands_in_full_beside_it():
    content = export(replace(SCENE, description=(text := " ".join(["A red cup."] * 30))), "xmp")
    assert listed(content, "Iptc4xmpCore:AltTextAccessibility") == [" ".join(["A red cup."] * 22)]
    assert listed(content, "Iptc4xmpCore:ExtDescrAccessibility") == [text]


@pytest.mark.parametrize(
    ("folder", "expected"),
    [("..", "a.jpg.xmp"), ("results", "results/a.jpg.xmp"), ("other", "other/a.scene.xmp")],
)
def test_a_folder_of_results_never_gives_a_sidecar_to_another_photo(tmp_path, folder, expected):
    (photos := tmp_path / "photos").mkdir()
    (photos / "other").mkdir()
    for name in ("a.jpg", "other/a.jpg"):
        Image.new("RGB", (40, 30)).save(photos / name)
    (photos / "a.jpg.xmp").write_bytes(THEIRS)
    with ResultFolder(photos / folder, ["xmp"]) as results:
        _, written = results.add(replace(SCENE, source=str(photos / "a.jpg")))
    assert written == photos / expected
    assert listed(written.read_bytes(), "lr:hierarchicalSubject") == ["Family|Zoë", *OURS]


def test_an_index_writes_sidecars_but_none_for_a_photo_that_changed_or_is_gone(tmp_path, capsys):
    index = indexed(tmp_path, "cat", "dog", "rider")
    (tmp_path / "photos/dog.png").write_bytes((tmp_path / "photos/cat.png").read_bytes())
    (tmp_path / "photos/rider.png").unlink()
    assert main(["index", "--db", str(index.path), "--xmp"]) == 1
    assert capsys.readouterr().err.count("Index it again") == 2
    (path,) = tmp_path.glob("photos/*.xmp")
    assert path.name == "cat.png.xmp"
    assert {"animal", "cat", "furniture", "couch"} <= {*listed(path.read_bytes(), "dc:subject")}
