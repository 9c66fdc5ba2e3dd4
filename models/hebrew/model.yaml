format: 4
parser: covington
treebank: he_iahltwiki.current
tagger: own
training_data:
  sentences: 541
  words: 14217
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 72351744
  raw: 82837504
provenance:
  built_by: scripts/build-models --device torch-cpu hebrew
treebanks:
  he_iahltwiki.current:
    treebank: he_iahltwiki
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 313
      words: 8435
      licence: CC BY-SA 4.0
      credit: UD_Hebrew-IAHLTwiki of UD 2.17, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Wigderson,
        Shira
      parts:
      - dev
      sha256: 8c88f43140a90191954587183cbf41d419e85f286db25c71404b279d68020f9b
      word_list:
        name: wordfreq
        licence: CC BY-SA 4.0
        credit: wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds
          Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more
        words: 200000
        sha256: 5f110ee3f60ef5930efc3b1570c3f65e85a85d4fdbf2bed65cf33aef7c01f65b
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
      sources:
      - name: he/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/he_iahltwiki.current
          sha256: 8145ca863b0487f5341f4f104ce85df3f0593b254c773d1052de8525580be50a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1142
        words: 27283
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7eb4c7b75f80cac361a349f9d8ae144563b96a0dd5ce31df88c7bd8e71293c59
      - name: he/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/he_iahltwiki.current
          sha256: 8145ca863b0487f5341f4f104ce85df3f0593b254c773d1052de8525580be50a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1963
        words: 54739
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 4365b387abbb225826469e459c348138c9486278d16e5fceaa09f0bc613bace4
      - name: he/heq
        credit: HeQ, Cohen et al. 2023 (NNLP-IL); Wikipedia contributors; Geektime
        teacher:
          model: best/he_iahltwiki.current
          sha256: 8145ca863b0487f5341f4f104ce85df3f0593b254c773d1052de8525580be50a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2511
        words: 82718
        weight: 1
        licence: CC BY-SA
        sha256: df0ff091de32d96d01d62a94acd26fa62588f6bdccb5ea1a3ff1d1cbf58f8c00
      - name: he/heq-questions
        credit: HeQ, Cohen et al. 2023 (NNLP-IL)
        teacher:
          model: best/he_iahltwiki.current
          sha256: 8145ca863b0487f5341f4f104ce85df3f0593b254c773d1052de8525580be50a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2615
        words: 26966
        weight: 1
        licence: CC BY 4.0
        sha256: 306a85d4153292eede1a25f289c8818f5cde7e61f6e6d4d6151469a64819918b
      - name: he/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/he_iahltwiki.current
          sha256: 8145ca863b0487f5341f4f104ce85df3f0593b254c773d1052de8525580be50a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 24586
        words: 193061
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 269d4ab052a1e14cd49654ce4c3c8e340d13a97351a893b5515b1adf657d6c97
    dev_scores:
      LAS: 83.54
      UAS: 87.4
      UPOS: 95.42
      words: 960
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 82837504
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on he_iahltwiki.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 93.08
          - 93.62
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 65.67
          - 95.52
          exceptions.json:
          - 99.7
          - 99.7
  he_iahltknesset.current:
    treebank: he_iahltknesset
    conventions: current
    scripts:
    - Hebrew
    training_data:
      sentences: 228
      words: 5782
      licence: CC BY-SA 4.0
      credit: UD_Hebrew-IAHLTknesset of UD 2.18, by Zeldes, Amir; Algom, Avner; Ordan, Noam; Ben Moshe, Yifat; Howell,
        Nick; Wigderson, Shira; Strass, Omer; Landau, Israel; Dahan, Netanel; Minerbi, Yael; Merhav, Hilla; Kowner,
        Emmanuelle; Wintner, Shuly; Goldin, Gili; Rabinovich, Ella; Gurevich, Vladimir
      parts:
      - dev
      sha256: d78b09dd7a4e6b96e1213d234733da0fc058817dff8e01030eeaa12a8b6d38e4
      word_list:
        name: wordfreq
        licence: CC BY-SA 4.0
        credit: wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl, the Leeds
          Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more
        words: 200000
        sha256: 5f110ee3f60ef5930efc3b1570c3f65e85a85d4fdbf2bed65cf33aef7c01f65b
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
    dev_scores:
      LAS: 86.59
      UAS: 89.63
      UPOS: 95.88
      words: 656
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 72351744
      raw: 82837504
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on he_iahltknesset.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 97.37
          - 97.37
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 75.78
          - 98.4
          exceptions.json:
          - 99.69
          - 99.69
settings:
  preset: default
  epochs: 9
  kept_epoch: 9
  word_dropout: 0.5
  input_dropout: 0.07
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 16000
  max_words: 6000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 1200
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  pretrained_tags: false
  treebank_size: 24
  embedding_bits: 4
  treebank_dropout: 0.05
  encoder_layers: 0
  layer_mix: true
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 112
  dropout: 0.12
  tagger_units: 128
  margin_loss: false
  learning_rate: 0.008
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 80
  label_units: 112
  monotonic: true
  attach_headless: true
  exploration: 0.9
  aggressive: false
  patience: 3
  decay: true
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  muon: true
  bfloat16: false
  int8: true
  second_stage_epochs: 8
  balance: 0.25
seed: 1
files:
  encoder.npz: cae1210b50ec16257c045256d71b68085be99092e69f65da6524a71f9c18f405
  he_iahltknesset.current.classes.npz: 21cfcea9b2b296277ae1524db309dc7b793caf40212838d385d5c9180839e00f
  he_iahltknesset.current.confidence.json: 8ccc1f9984332e5c2053aef04a0d8d90ea4e093c3b12e04420a37466fe3d84c3
  he_iahltknesset.current.dictionary.json.xz: 98cb5703b44715e40e57d6ff39c6eb4dfd28b02b7ca53b1b4225ff2f7878fc97
  he_iahltknesset.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  he_iahltknesset.current.labels.json.xz: cde1eea0f757c6a0314f8887f2c80e95339f1d616db5fc0993047ad4a535fec5
  he_iahltknesset.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  he_iahltknesset.current.prefixes.json.xz: a47cf2cb074f20c1a0af011b818dc851f9fe85b341a2b1ff6de08810d3612dcd
  he_iahltknesset.current.tags.json.xz: 2fa7d06269bea059738c7728cceed4c1fa85ecab5b20499f75f73a4b92d01150
  he_iahltknesset.current.treebank.npz: 89a74bd10699194a231cd02418887fd9e73b08e96305581261eb68027a4b6e61
  he_iahltknesset.current.udpipe.model: b3923837685b5cc1361bedc5d0efad0b9541e039b6de27c99ede9aad83b3687b
  he_iahltknesset.current.words.npz: 15a408932907b36427563d86570adbee96c0094d39b5f3c5a7357551e74c9662
  he_iahltwiki.current.classes.npz: e1f097d302524a2071c8d1f21ebcf54507c27deaaa77758b6c89c57eb09acedd
  he_iahltwiki.current.confidence.json: e2c5f64e5c6e7e4af8bcda40d0f37a24325e77612c51e4d753a39a50eb06d35f
  he_iahltwiki.current.dictionary.json.xz: 9e05ce114f555e9933cbe8a3dc443250daca5edfa5a9ba0099d3e263c42cb841
  he_iahltwiki.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  he_iahltwiki.current.labels.json.xz: 87ad6a40bbf50b39ec03d82f2191818328e8974babdaa010f972d2c95d498580
  he_iahltwiki.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  he_iahltwiki.current.prefixes.json.xz: afac7e76013795dccd185969e277fa3b046f7ba15bf513e571eaa0d69b5280b8
  he_iahltwiki.current.refiner.json.xz: 66328e6f0614057c187a3d9ae8413e7cba29a3a6c9f4d1a297a9f7c469296978
  he_iahltwiki.current.tags.json.xz: d583ae4805838b1fe54012ae0396cfc58cd52f42b4dddd850a8b442d4851e079
  he_iahltwiki.current.treebank.npz: 48c7e8f9bd8ed93a45d597fbb82fcba6c4abb250126e2a832902fb547c3db4c9
  he_iahltwiki.current.udpipe.model: 29da4ff33ccda2d85bc533e0b2d9d3137fbcc52c906a646fcac8f32f3e4cc082
  lexicon.json.xz: ea09b429e56514687c9f06b583011cbea98f1e5e54741f03dcef528927064a52
  perceptrons.npz: 8f8b0e3732f24cc7ae69e0fbf2c5eb9e094936ed38456d9af60989b412c099d0
  refiner.npz: 95fe75088fb83affff31f73d9b6bb9180344458882466e7e183a30b1e433bd24
  seen.bin: 4d4c8de09193d2157b1235e434d6b2a4fc7270f66b8391dad4ac164349e5fda4
  tagger.npz: 43bbf17f10a930f5698fcba7aecd0925f5f69e008fda86ecc673f80758668976
links:
  he_iahltwiki.current.words.npz: he_iahltknesset.current.words.npz
