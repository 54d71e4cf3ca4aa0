# Every data set that Triptych knows. Its files lie in a folder of its name, compressed or not.
# A download's checksum is that of the bytes as published: SHA-256, or MD5 where only that is.
# That of a source tree covers the files that `tree` selects.
#
# files, extras, folder  What the set must have, what else is kept from a zip archive, and its folder if that is not its name.
# downloads    Each with url, megabytes, and sha256 or md5. copies lists further addresses of the same file. file is its
#              name on a mirror and keep_as its name in the cache, where these are not the end of the address.
# tree         In a download, the files of a .tar.gz that count. GitHub may pack the same files into different bytes,
#              so sha256 is then the checksum of what sha256sum prints for these files, sorted by path.
# derivation   The code that makes the set from its downloads: a Derivation in the paper's cli module.
# checksums    The SHA-256 of files that are unpacked or derived.
# content      The checksum of the main file's content, and of known copies' bytes. Any zip archive with that content is accepted.
# encodings    By checksum, the encoding of files that are not UTF-8.
# source       How to come by a set that has no download.
- name: ml-1m
  title: MovieLens 1M
  licence: GroupLens; for research; no redistribution; cite Harper and Konstan (2015)
  files: [ratings.dat]
  downloads:
    - {url: "https://files.grouplens.org/datasets/movielens/ml-1m.zip", megabytes: 5.9, md5: c4d9eecfca2ab87c1945afe126590906}
  extras: [movies.dat, README]
  content:
    kind: ratings
    sha256: 927a392397fb028e4974abbda37b71dca5614cfbeb9d7d66b364039c6bd58450
    copies:
      - 506d64ca44484487c11dc2d9a28de5c54948213e6b96285e298afe28d6ea4e0f # as published
      - 2dad134c8b493373beed8d2a42e18ec2a93606fd957bd76c0bfbdef5c514b985 # without the timestamps
  checksums:
    movies.dat: 0140fc2356357c1a851d0f52e893a1e4d3696df632c4141cea8d5bc3d621f0b9
  encodings: {0140fc2356357c1a851d0f52e893a1e4d3696df632c4141cea8d5bc3d621f0b9: ISO-8859-1}

- name: ml-100k
  title: MovieLens 100K
  licence: GroupLens; for research; no redistribution; cite Harper and Konstan (2015)
  files: [u.data]
  downloads:
    - {url: "https://files.grouplens.org/datasets/movielens/ml-100k.zip", megabytes: 4.9, md5: 0e33842e24a9c977be4e0107933c0723}
  extras: [u.item, u1.base, u1.test, README]
  content:
    kind: ratings
    sha256: 273f855410feb093231e19c35b690a9098bed32c77d1aa7b33d7cdcfec2d8b11
    copies: [06416e597f82b7342361e41163890c81036900f418ad91315590814211dca490]
  checksums:
    u.item: 553841ebc7de3a0fd0d6b62a204ea30c1e651aacfb2814c7a6584ac52f2c5701
    u1.base: ce253ec86c448b44fb3ba9a30d12dcfc2e9210cbde71efada3730c22e9ac212a
    u1.test: 18c6014a4b2c7324f250a63f8904a7b16b2b19f911129e346141507b0cbac950
  encodings: {553841ebc7de3a0fd0d6b62a204ea30c1e651aacfb2814c7a6584ac52f2c5701: ISO-8859-1}

- name: ml-small-2016
  title: MovieLens small
  licence: GroupLens; may be passed on under the same terms; no commercial use; cite Harper and Konstan (2015)
  files: [ratings.csv]

- name: ml-1m-spectralcf
  title: The split of MovieLens 1M from Spectral Collaborative Filtering
  licence: GroupLens, for research and not to be passed on; as published by Ferrari Dacrema and others
  files: [train_users.dat, test_users.dat]
  downloads:
    - url: https://raw.githubusercontent.com/MaurizioFD/RecSys2019_DeepLearning_Evaluation/f5618c65573c5b220713775bdd56971663de9828/Conferences/RecSys/SpectralCF_github/data/ml-1m/train_users.dat
      megabytes: 0.8
      sha256: ee6cf59160f3cde155416941ac42890f79accd9cf7f1ac5496ee194db49687bb
    - url: https://raw.githubusercontent.com/MaurizioFD/RecSys2019_DeepLearning_Evaluation/f5618c65573c5b220713775bdd56971663de9828/Conferences/RecSys/SpectralCF_github/data/ml-1m/test_users.dat
      megabytes: 0.2
      sha256: b114c7c87a94462399b02e4f59f05e91b690a9091adea83dd8efcfd3e03b67ee

- name: hownet-2000
  title: HowNet 2000
  licence: Dong Zhendong and Dong Qiang, as published by Qun Liu; no licence is stated
  files: [WHOLE.DAT, glossary.dat]
  downloads:
    - url: https://raw.githubusercontent.com/liuquncn/WordSimilarity/ff43ace0e26204828b0cffab613ae632f026cd41/Hownet/WHOLE.DAT
      megabytes: 0.1
      sha256: c8eacc077ce99753c47db6bf6ffd249f294f2cb358c65b0078523ad97d00198a
      copies: ["https://archive.softwareheritage.org/api/1/content/sha256:c8eacc077ce99753c47db6bf6ffd249f294f2cb358c65b0078523ad97d00198a/raw/"]
    - url: https://raw.githubusercontent.com/liuquncn/WordSimilarity/ff43ace0e26204828b0cffab613ae632f026cd41/Hownet/glossary.dat
      megabytes: 3.7
      sha256: 945f5277be89238ce4396badbfaeb5fbb2a4aa9bfb8e0a3091d613f2b4d5c968
      copies: ["https://archive.softwareheritage.org/api/1/content/sha256:945f5277be89238ce4396badbfaeb5fbb2a4aa9bfb8e0a3091d613f2b4d5c968/raw/"]

- name: cow
  title: Chinese Open Wordnet
  licence: Francis Bond and Shan Wang; a WordNet-style licence
  files: [wn-data-cmn.tab]

- name: zh-open-sentences
  title: 520,000 sentences of Chinese legislation and manuals
  licence: LawRefBook, none stated; PostgreSQL licence; Python, PSF and CC0; LCTT, Apache-2.0
  files: [sentences.txt]
  downloads:
    - url: https://codeload.github.com/LawRefBook/Laws/tar.gz/2f4c5c23716267af9dbebbbbd6cbbf732b101981
      file: Laws-2f4c5c23716267af9dbebbbbd6cbbf732b101981.tar.gz
      megabytes: 16
      tree: "*/**.md"
      sha256: fd107ee761edbb8464a41886348dcbd9dde2a43b080f241f6acfefca178bb878
    - url: https://codeload.github.com/postgres-cn/pgdoc-cn/tar.gz/409d96ec1aca8d03f7ee7bec918475b2409d3525
      file: pgdoc-cn-409d96ec1aca8d03f7ee7bec918475b2409d3525.tar.gz
      megabytes: 30
      tree: "docs/18/**.sgml"
      sha256: 44a30e1f7c97d599c602642e6dff1c1fe74004b746a984af0ebc676c08a0c345
    - url: https://codeload.github.com/python/python-docs-zh-cn/tar.gz/693cf6be2bc17f3d50ee21fe207c6964f3fab130
      file: python-docs-zh-cn-693cf6be2bc17f3d50ee21fe207c6964f3fab130.tar.gz
      megabytes: 7
      tree: "**.po"
      sha256: 059419b317d06e1bfb8c47e6b3f8321765799ec939f935a8eeda9d372f61d014
    - url: https://codeload.github.com/LCTT/TranslateProject/tar.gz/4948360714403ebcefc3abff80dcc69ad706bf5d
      file: TranslateProject-4948360714403ebcefc3abff80dcc69ad706bf5d.tar.gz
      megabytes: 25
      tree: "published/**.md"
      sha256: e9d3574e57a66b0f575817822af314ea209b39fdd775e47a6d12748fa62b6eba
  derivation: open-sentences
  checksums:
    sentences.txt: 28660c7f13db3e8e220ed0f8ce2765b11dc24ddce9f41fd9861f67601a997295

- name: zh-sentences
  title: 519,582 Chinese sentences
  licence: mixed open licences
  files: [sentences.tsv]
  source: It is not published. Any table with an id first and a Chinese sentence last will do.

- name: libreoffice-help-zh
  title: LibreOffice help sentences
  licence: The Document Foundation's translators; MPL-2.0
  files: [sentences.txt]

- name: wnja
  title: wnjpn.db rebuilt from Japanese WordNet's lemmas
  licence: NICT, Francis Bond and Takayuki Kuribayashi; a WordNet-style licence
  files: [wn-data-jpn-lemmas.tab]

- name: wnjpn-official
  title: wnjpn.db 1.1 as released
  licence: NICT, Francis Bond and Takayuki Kuribayashi; a WordNet-style licence
  files: [wnjpn.db]
  downloads:
    - url: https://github.com/bond-lab/wnja/releases/download/v1.1/wnjpn.db.gz
      megabytes: 60
      sha256: 64a14dcfe3ba296566e91a70a2fc0616e85cf2ee7b7fd8cdcbc66c8b12a505a5

- name: content-sample
  title: 20 model-written programmes
  licence: this project; Apache-2.0
  files: [content.tsv]

- name: debian-faq-zh
  title: Debian FAQ
  licence: The Debian project; see its copyright file
  files: [faq.tsv]

- name: stsb-zh
  title: STS-B dev
  licence: CNSD; academic use
  files: [dev.tsv]
  downloads:
    - url: https://raw.githubusercontent.com/zejunwang1/CSTS/2e7eeedf505c78bf39d34f836773081cfc98af0c/Chinese-STS-B/sts-b-dev.txt
      keep_as: dev.tsv
      megabytes: 0.2
      sha256: 5d3297cb522b763970631790508c567a141be4d3b729669ae2a19743383340c6
      copies: ["https://archive.softwareheritage.org/api/1/content/sha256:5d3297cb522b763970631790508c567a141be4d3b729669ae2a19743383340c6/raw/"]

- name: lcqmc
  title: LCQMC dev
  licence: Harbin Institute of Technology; academic use
  files: [dev.tsv]
  downloads:
    - url: https://raw.githubusercontent.com/zejunwang1/CSTS/2e7eeedf505c78bf39d34f836773081cfc98af0c/LCQMC/dev.txt
      keep_as: dev.tsv
      megabytes: 0.7
      sha256: d3cd41ed89b8f6196a76ebff2aa03d5ecf42edcd12942aa865d34f7e570af7c2
      copies: ["https://archive.softwareheritage.org/api/1/content/sha256:d3cd41ed89b8f6196a76ebff2aa03d5ecf42edcd12942aa865d34f7e570af7c2/raw/"]

- name: cmrc2018-qa
  title: CMRC 2018 dev
  licence: Cui et al.; CC BY-SA 4.0
  files: [questions.tsv]
  downloads:
    - url: https://raw.githubusercontent.com/ymcui/cmrc2018/c0eb1b6ba219847457e6af3180da722bbeb656af/squad-style-data/cmrc2018_dev.json
      megabytes: 3.3
      sha256: e9ff74231f05c230c6fa88b84441ee334d97234cbb610991cd94b82db00c7f1f
      copies: ["https://archive.softwareheritage.org/api/1/content/sha256:e9ff74231f05c230c6fa88b84441ee334d97234cbb610991cd94b82db00c7f1f/raw/"]
  derivation: cmrc-questions
  checksums:
    questions.tsv: 0cb25d13eecb2d7ff2d10fa6ca9c917e3fc5887fa6cf3ecca27c2e1126c84305

- name: mc30-zh
  folder: zh-wordsim
  title: MC30 in Chinese
  licence: Miller and Charles
  files: [mc30-zh.tsv]
  source: Save Miller and Charles's 30 pairs, translated, as two words and a label.

- name: cos960
  folder: zh-wordsim
  title: COS960
  licence: THUNLP; MIT
  files: [COS960_all.txt]
  downloads:
    - url: https://raw.githubusercontent.com/thunlp/COS960/037bb9ab0e116f1e1a3ead50d97e971bd277f2df/COS960_all.txt
      megabytes: 0.1
      sha256: 54b91c51723dba2cd9fb7ec1f2643230fc58311442b8c5408cb991d2e6a421a7
      copies: ["https://archive.softwareheritage.org/api/1/content/sha256:54b91c51723dba2cd9fb7ec1f2643230fc58311442b8c5408cb991d2e6a421a7/raw/"]

- name: content-queries
  title: model-written keywords
  licence: this project; Apache-2.0. The categories are those of kyoto-articles and fukui-spots
  files: [queries.tsv]

- name: kyoto-articles
  title: Kyoto articles
  licence: NICT and Wikipedia; CC BY-SA 3.0
  files: [articles.tsv]
  downloads:
    - url: https://codeload.github.com/venali/BilingualCorpus/tar.gz/e5fcb65f2101efa7ab05ade551d97f6c5af6db7b
      file: BilingualCorpus-e5fcb65f2101efa7ab05ade551d97f6c5af6db7b.tar.gz
      megabytes: 72
      tree: "wiki_corpus_2.01/{*/*.xml,Wiki_Corpus_List_2.01.csv}"
      sha256: eaa49a458ba3be91149bc2c0cf05dc0093f679e6bc598504ef9535b0451d7c4c
  derivation: kyoto-articles
  checksums:
    articles.tsv: 850a650f4d1b966319aec61ba2ec6eb233953d5ea5e48943566e1667114ceacd

- name: fukui-spots
  title: Fukui tourist spots
  licence: 福井県観光連盟; CC BY
  files: [spots.tsv]
  source: From https://code4fukui.github.io/fukui-spot/fuku-e-spot.csv, make a table with the columns category, name and description.

- name: ja-wordsim
  title: Japanese Word Similarity Dataset
  licence: Sakaizawa and Komachi (2018); CC BY-SA 3.0
  files: [score_noun.csv, score_verb.csv, score_adj.csv, score_adv.csv]
  downloads:
    - url: https://raw.githubusercontent.com/tmu-nlp/JapaneseWordSimilarityDataset/f07ba54d414656fcfe2dd2d2fbdcb34fecc48500/score_noun.csv
      megabytes: 0.1
      sha256: b6ba163c263f9fa196bf6dc24ac3ff20c1317391cc5a47110906ed6a80c02db1
      copies: ["https://archive.softwareheritage.org/api/1/content/sha256:b6ba163c263f9fa196bf6dc24ac3ff20c1317391cc5a47110906ed6a80c02db1/raw/"]
    - url: https://raw.githubusercontent.com/tmu-nlp/JapaneseWordSimilarityDataset/f07ba54d414656fcfe2dd2d2fbdcb34fecc48500/score_verb.csv
      megabytes: 0.1
      sha256: 6eda632426d55ff20d8a38465369de5b7c14a40b0771ca753dfc77386ab297d3
      copies: ["https://archive.softwareheritage.org/api/1/content/sha256:6eda632426d55ff20d8a38465369de5b7c14a40b0771ca753dfc77386ab297d3/raw/"]
    - url: https://raw.githubusercontent.com/tmu-nlp/JapaneseWordSimilarityDataset/f07ba54d414656fcfe2dd2d2fbdcb34fecc48500/score_adj.csv
      megabytes: 0.1
      sha256: 29eac98c17f0220e50f94e31e863820a002347efb7839d6b088d0e185877e132
      copies: ["https://archive.softwareheritage.org/api/1/content/sha256:29eac98c17f0220e50f94e31e863820a002347efb7839d6b088d0e185877e132/raw/"]
    - url: https://raw.githubusercontent.com/tmu-nlp/JapaneseWordSimilarityDataset/f07ba54d414656fcfe2dd2d2fbdcb34fecc48500/score_adv.csv
      megabytes: 0.1
      sha256: 09116ffe2b6e624d2955249358a81d50914e865c8eb51617e2a1ed115b084814
      copies: ["https://archive.softwareheritage.org/api/1/content/sha256:09116ffe2b6e624d2955249358a81d50914e865c8eb51617e2a1ed115b084814/raw/"]
