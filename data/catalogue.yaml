# Every data set that Triptych knows. Its files lie in a folder of its name, compressed or not.
# A download's checksum is that of the bytes as published: SHA-256, or MD5 where only that is.
- name: ml-1m
  title: MovieLens 1M
  licence: GroupLens; for research; no redistribution; cite Harper and Konstan (2015)
  files: [ratings.dat]
  downloads:
    - {url: "https://files.grouplens.org/datasets/movielens/ml-1m.zip", md5: c4d9eecfca2ab87c1945afe126590906}
  extras: [movies.dat, README]
  encodings: {0140fc2356357c1a851d0f52e893a1e4d3696df632c4141cea8d5bc3d621f0b9: ISO-8859-1}

- name: ml-100k
  title: MovieLens 100K
  licence: GroupLens; for research; no redistribution; cite Harper and Konstan (2015)
  files: [u.data]
  downloads:
    - {url: "https://files.grouplens.org/datasets/movielens/ml-100k.zip", md5: 0e33842e24a9c977be4e0107933c0723}
  extras: [u.item, u1.base, u1.test, README]
  encodings: {553841ebc7de3a0fd0d6b62a204ea30c1e651aacfb2814c7a6584ac52f2c5701: ISO-8859-1}

- name: ml-small-2016
  title: MovieLens small
  licence: GroupLens; may be passed on under the same terms; no commercial use; cite Harper and Konstan (2015)
  files: [ratings.csv]

- name: hownet-2000
  title: HowNet 2000
  licence: Dong Zhendong and Dong Qiang, as published by Qun Liu; no licence is stated
  files: [WHOLE.DAT, glossary.dat]
  downloads:
    - url: https://raw.githubusercontent.com/liuquncn/WordSimilarity/ff43ace0e26204828b0cffab613ae632f026cd41/Hownet/WHOLE.DAT
      sha256: c8eacc077ce99753c47db6bf6ffd249f294f2cb358c65b0078523ad97d00198a
    - url: https://raw.githubusercontent.com/liuquncn/WordSimilarity/ff43ace0e26204828b0cffab613ae632f026cd41/Hownet/glossary.dat
      sha256: 945f5277be89238ce4396badbfaeb5fbb2a4aa9bfb8e0a3091d613f2b4d5c968

- name: cow
  title: Chinese Open Wordnet
  licence: Francis Bond and Shan Wang; a WordNet-style licence
  files: [wn-data-cmn.tab]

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
  source: Save the dev split from https://github.com/pluto-junzeng/CNSD as two sentences and a label.

- name: lcqmc
  title: LCQMC dev
  licence: Harbin Institute of Technology; academic use
  files: [dev.tsv]
  source: Save the dev split from http://icrc.hitsz.edu.cn/Article/show/171.html as two sentences and a label.

- name: cmrc2018-qa
  title: CMRC 2018 dev
  licence: Cui et al.; CC BY-SA 4.0
  files: [questions.tsv]
  source: From https://github.com/ymcui/cmrc2018, make a table with the columns question and answer_sentence.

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
  source: Take it from https://github.com/thunlp/COS960.

- name: content-queries
  title: model-written keywords
  licence: this project; Apache-2.0. The categories are those of kyoto-articles and fukui-spots
  files: [queries.tsv]

- name: kyoto-articles
  title: Kyoto articles
  licence: NICT and Wikipedia; CC BY-SA 3.0
  files: [articles.tsv]
  source: From https://alaginrc.nict.go.jp/WikiCorpus/, make a table with the columns category, title and description.

- name: fukui-spots
  title: Fukui tourist spots
  licence: 福井県観光連盟; CC BY
  files: [spots.tsv]
  source: From https://code4fukui.github.io/fukui-spot/fuku-e-spot.csv, make a table with the columns category, name and description.

- name: ja-wordsim
  title: Japanese Word Similarity Dataset
  licence: Sakaizawa and Komachi (2018); CC BY-SA 3.0
  files: [score_noun.csv, score_verb.csv, score_adj.csv, score_adv.csv]
  source: Take the four score files from https://github.com/tmu-nlp/JapaneseWordSimilarityDataset.
