"""Wu-Palmer by NLTK. Its result is each pair's score."""

import collections
import lzma
import pathlib
import sys
import warnings
import zipfile

import nltk
from nltk.corpus.reader.wordnet import WordNetCorpusReader
from rounds import serve


class Reader(WordNetCorpusReader):
    """WordNet 3.0 from a plain folder, with no mapping to NLTK's own download."""

    def map_wn30(self) -> None:
        return None

    def map_wn(self, version: str = "") -> None:
        return None


def main(jar: str, lemma_file: str, pairs_file: str, scratch: str) -> None:
    folder = pathlib.Path(scratch)
    with zipfile.ZipFile(jar) as archive:
        for name in archive.namelist():
            if "/wn30/" in name and not name.endswith("/"):
                (folder / name.rsplit("/", 1)[1]).write_bytes(archive.read(name))
    (folder / "lexnames").write_text("".join(f"{i:02}\tfile{i}\t1\n" for i in range(45)))
    warnings.simplefilter("ignore")
    nltk.data.path.append(str(folder))  # NLTK reads only from the folders that it is given here.
    wordnet = Reader(str(folder), None)

    offsets = collections.defaultdict(list)
    for line in lzma.open(lemma_file, "rt", encoding="utf-8"):
        cells = line.rstrip("\n").split("\t")
        if cells[0].endswith("-n"):
            offsets[cells[2]].append(int(cells[0][:-2]))
    with open(pairs_file, encoding="utf-8") as rows:
        words = [row.split("\t")[:2] for row in list(rows)[1:]]
    pairs = [[[wordnet.synset_from_pos_and_offset("n", at) for at in offsets[word]] for word in pair] for pair in words]

    def scores() -> list[float]:
        return [max(a.wup_similarity(b) for a in left for b in right) for left, right in pairs]

    serve(scores(), scores)


if __name__ == "__main__":
    main(*sys.argv[1:])
