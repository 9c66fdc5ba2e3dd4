format: 4
parser: covington
treebank: fa_seraji.current
tagger: own
training_data:
  sentences: 7077
  words: 169400
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 71303168
  raw: 88080384
provenance:
  built_by: scripts/build-models --device torch-cpu iranian
treebanks:
  fa_seraji.current:
    treebank: fa_seraji
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 5257
      words: 133781
      licence: CC BY-SA 4.0
      credit: UD_Persian-Seraji of UD 2.16/2.17, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim; Popel, Martin;
        Zeman, Daniel; Nassajian, Minoo
      parts:
      - dev
      - train
      sha256: ddada3ac0f8aa063a0d344d1fddccba2e0b32f26243da57e314916e34200d765
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; Global African Storybook Project authors and translators (named
          in each story); NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); PQuAD, Darvishi et al. 2023; PQuAD,
          Darvishi et al. 2023; Wikipedia contributors; Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; TICO-19, Anastasopoulos et al. 2020'
      sources:
      - name: fa/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/fa_seraji.current
          sha256: fca780e9f18fd28536e9b32e883ad0a87fb1a4cc59a4e9cd7bb3c3ad4e90c8d5
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 656
        words: 8402
        weight: 1
        licence: CC BY
        sha256: 0d06f0b4e8d36ab858aed636888c9a1411b15c3c1637cec0c7d390d4a10462ab
      - name: fa/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/fa_seraji.current
          sha256: fca780e9f18fd28536e9b32e883ad0a87fb1a4cc59a4e9cd7bb3c3ad4e90c8d5
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 900
        words: 20578
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 119b7edf0c4674f400148f22d9d8081657d6a88f83e80a5472cc1497a33f7425
      - name: fa/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/fa_seraji.current
          sha256: fca780e9f18fd28536e9b32e883ad0a87fb1a4cc59a4e9cd7bb3c3ad4e90c8d5
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1244
        words: 37337
        weight: 1
        licence: CC0 1.0
        sha256: 03f187f9e4d6d764ef6af54d1d5c202470fd104ad969e83cdbbff3e521e961da
      - name: fa/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/fa_seraji.current
          sha256: fca780e9f18fd28536e9b32e883ad0a87fb1a4cc59a4e9cd7bb3c3ad4e90c8d5
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1244
        words: 33493
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 1479be95c8c4086ab2ca3bdbe88f088ca8a0ac81625161f88cdaa5341f454572
      - name: fa/pquad-questions
        credit: PQuAD, Darvishi et al. 2023
        teacher:
          model: best/fa_seraji.current
          sha256: fca780e9f18fd28536e9b32e883ad0a87fb1a4cc59a4e9cd7bb3c3ad4e90c8d5
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1244
        words: 15168
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 56e7fd8ed434f751bd872095fb02ebe0badddd49c1a4ef7fce59952832e9bcaf
      - name: fa/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/fa_seraji.current
          sha256: fca780e9f18fd28536e9b32e883ad0a87fb1a4cc59a4e9cd7bb3c3ad4e90c8d5
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1244
        words: 10659
        weight: 1
        licence: CC BY 2.0 FR
        sha256: e63df73a66846e112383aaa6d677d972e954da7d7f1f4e0f9e852548ed281b46
      - name: fa/pquad
        credit: PQuAD, Darvishi et al. 2023; Wikipedia contributors
        teacher:
          model: best/fa_seraji.current
          sha256: fca780e9f18fd28536e9b32e883ad0a87fb1a4cc59a4e9cd7bb3c3ad4e90c8d5
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1244
        words: 32534
        weight: 1
        licence: CC BY-SA 4.0
        sha256: ecacec4484c98f30cf6dd82be52fdfe3eed20fd85dbccb33c30e164efbb686ec
      - name: fa/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/fa_seraji.current
          sha256: fca780e9f18fd28536e9b32e883ad0a87fb1a4cc59a4e9cd7bb3c3ad4e90c8d5
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1244
        words: 10323
        weight: 1
        licence: CC0 1.0
        sha256: 35749dc327e7bbbaf92173b31e0c55389703a1caf5927dbcf948ed988bf3dd41
    dev_scores:
      LAS: 84.87
      UAS: 88.62
      UPOS: 96.18
      words: 3014
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fa_seraji.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 97.46
          - 99.17
          contractions:
          - 84.62
          - 88.0
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.75
          - 99.8
          exceptions.json:
          - 100.0
          - 100.0
  fa:
    treebank: fa
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 470
      words: 12768
      licence: CC BY-SA 4.0
      credit: UD_Persian-Seraji of UD 2.0, by Seraji, Mojgan; Ginter, Filip; Nivre, Joakim
      parts:
      - dev
      sha256: 367f3af0487a55c7686d5536c9450f1979b907a5a22ac8eb28c9a9804ceb4aac
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; Global African Storybook Project authors and translators (named
          in each story); NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); PQuAD, Darvishi et al. 2023; PQuAD,
          Darvishi et al. 2023; Wikipedia contributors; Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; TICO-19, Anastasopoulos et al. 2020'
      sources:
      - name: fa/global-asp
        credit: Global African Storybook Project authors and translators (named in each story)
        teacher:
          model: best/fa
          sha256: 9ff51cdb415e36c63a53da219754fa9ee738f9c4f9f2ed58b016fc6f3e1794a7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 176
        words: 2154
        weight: 1
        licence: CC BY
        sha256: b853e81fe42a60a226eb19d11aeb19a8bc0cb8b3ab6991e220c860433501bf16
      - name: fa/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/fa
          sha256: 9ff51cdb415e36c63a53da219754fa9ee738f9c4f9f2ed58b016fc6f3e1794a7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 241
        words: 5722
        weight: 1
        licence: CC BY-SA 4.0
        sha256: b302909a948cf1ea80781d53f6e24246d64c19a547057d044d43c9e632edf035
      - name: fa/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/fa
          sha256: 9ff51cdb415e36c63a53da219754fa9ee738f9c4f9f2ed58b016fc6f3e1794a7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 332
        words: 10078
        weight: 1
        licence: CC0 1.0
        sha256: 893c9c3c015b5db6f1b02d192bf56d79b278dca9fe084f757be1378d99e29509
      - name: fa/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/fa
          sha256: 9ff51cdb415e36c63a53da219754fa9ee738f9c4f9f2ed58b016fc6f3e1794a7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 332
        words: 8886
        weight: 1
        licence: CC BY-SA 4.0
        sha256: fe6cd0e6ad03e89fa0087fa9c833802a785779bd3ff4c4b3324387f9741c2535
      - name: fa/pquad-questions
        credit: PQuAD, Darvishi et al. 2023
        teacher:
          model: best/fa
          sha256: 9ff51cdb415e36c63a53da219754fa9ee738f9c4f9f2ed58b016fc6f3e1794a7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 332
        words: 3955
        weight: 1
        licence: CC BY-SA 4.0
        sha256: bca621caa9621a34b0eff65e252d79b41920434ace88a3c09e5c5b3307695c9e
      - name: fa/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/fa
          sha256: 9ff51cdb415e36c63a53da219754fa9ee738f9c4f9f2ed58b016fc6f3e1794a7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 332
        words: 2781
        weight: 1
        licence: CC BY 2.0 FR
        sha256: ffd9fa0307295a05a106a745eaa7f3454b0d8d999956b6673d151a3dcb121e0f
      - name: fa/pquad
        credit: PQuAD, Darvishi et al. 2023; Wikipedia contributors
        teacher:
          model: best/fa
          sha256: 9ff51cdb415e36c63a53da219754fa9ee738f9c4f9f2ed58b016fc6f3e1794a7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 332
        words: 8908
        weight: 1
        licence: CC BY-SA 4.0
        sha256: f7aae8873bbf7344d4410df854831d11d0ba79768c9b8b056e05d69a16813ac2
      - name: fa/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/fa
          sha256: 9ff51cdb415e36c63a53da219754fa9ee738f9c4f9f2ed58b016fc6f3e1794a7
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 332
        words: 2698
        weight: 1
        licence: CC0 1.0
        sha256: 06709f5bd095d15af7e836946446ee37093d283d5150948e0705dbfae04258de
    dev_scores:
      LAS: 79.75
      UAS: 84.33
      UPOS: 93.37
      words: 1615
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fa with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 37.5
          - 47.06
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 99.07
          - 99.04
          exceptions.json:
          - 100.0
          - 100.0
  fa_perdt.current:
    treebank: fa_perdt
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 1330
      words: 22609
      licence: CC BY-SA 4.0
      credit: UD_Persian-PerDT of UD 2.16, by Rasooli, Mohammad Sadegh; Safari, Pegah; Moloodi, Amirsaeid; Nourian,
        Alireza
      parts:
      - dev
      sha256: b2b0b68df29551ed049a9e36ab70c36b721b225b0beea6e2c28cfcf8b33fe2e5
      dictionary:
        name: attested words
        licence: CC BY-SA 4.0
        credit: 'attested words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google
          Books Ngrams, ParaCrawl, the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert
          and others, and more; Mozilla Common Voice contributors; FLORES-200, NLLB Team 2022 (Meta); Wikinews,
          Wikivoyage and Wikibooks contributors; Global African Storybook Project authors and translators (named
          in each story); NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); PQuAD, Darvishi et al. 2023; PQuAD,
          Darvishi et al. 2023; Wikipedia contributors; Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge,
          Tiedemann 2020; TICO-19, Anastasopoulos et al. 2020'
    dev_scores:
      LAS: 79.51
      UAS: 84.08
      UPOS: 95.11
      words: 2538
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 71303168
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fa_perdt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 65.52
          - 66.67
      segmenter_rules:
        dev_f1_without_and_with:
          prefixes.json:
          - 98.56
          - 98.84
          exceptions.json:
          - 99.88
          - 99.88
  kmr:
    treebank: kmr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 20
      words: 242
      licence: CC BY-SA 4.0
      credit: UD_Kurmanji-MG of UD 2.0, by Gökırmak, Memduh
      parts:
      - sample
      sha256: 6f3752d2afe930649e57efcb1f27ac9afa882b9b7ec9b69aa209793aedad5c03
    dev_scores:
      LAS: null
    footprint:
      psegmor: 71303168
      raw: 88080384
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on hr with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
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
  encoder.npz: 8d052a44adecd0d34761f1b200943960d2acea1406fb5cd321a5a99fcae40832
  fa.classes.npz: ca3381e68a2731abbf08d3c2430e82d815c00e8f85884f18e533576a38f581bd
  fa.confidence.json: 4afe4640e4508a746c6206ec0d19b2a3cdbbcd28ac2290e4f14d33901ae8dd35
  fa.dictionary.json.xz: 83b8e9203b6c4b69a41a88c8df7179458e729a808bda97068dfcea517c1d0008
  fa.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  fa.labels.json.xz: 4b13b2463d9d7e3d4740dcf546faeb4e5034cf2364b33e2791ec3cfd6300bbf8
  fa.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fa.refiner.json.xz: 74bb157961d3c5ed34d44f0391f24950f22551c1c59605acf1a3e783557e277d
  fa.tags.json.xz: 17d511e1135a26483f9ff60d0535dcd1c96bed155aa84d69057ee40de676b444
  fa.treebank.npz: d6768249e697d00d79587c1480faa0876ddad42b461213cddf9cc5c74063e9fb
  fa.udpipe.model: 65a65eb0559d21f6a8c201de560ee34deb3a7a566f986ebf6041f2170be32bc3
  fa_perdt.current.classes.npz: 7923ea05f8f69b24eb089d38e36ac421921ddad10642514ba4972aa4504b2ddb
  fa_perdt.current.confidence.json: 1a577e4f8b884dc6fb74283abe80cc23090a7819b26eccaebe79b9d5303b27c1
  fa_perdt.current.dictionary.json.xz: b665a4f881bb36b58286f04ddb887fa6bbf4ee11df634a4a56e584a541e64378
  fa_perdt.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  fa_perdt.current.labels.json.xz: a0bb04a818f1d9bb29d108ebf69045d587a446db400f5a049f019f4025455c13
  fa_perdt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fa_perdt.current.prefixes.json.xz: 480802d542fe1b995ab43875d3d7f89052956f09dee035995da6ad6131006d41
  fa_perdt.current.refiner.json.xz: 551accf755a98d0c5c4197e45c90aeb770bb1b507bba90c1af331d62d8d8739b
  fa_perdt.current.tags.json.xz: e479ae7182bb86a39fffe3c5f2f76f9f14daa782b5ddc2a6e5b03b1c5a9b80a2
  fa_perdt.current.treebank.npz: 00e6625b9e076a817c251f7268a14b2fca5679fdda25358e57498130cdaa7c74
  fa_perdt.current.udpipe.model: 968c4e7a45a30035d80d63211764bc50f07710953ca41b92cec6b01cd2752f11
  fa_seraji.current.classes.npz: 82320dc49623cde12b7c19c4fd7431df300e1168e589057cd24958bb5db7ba01
  fa_seraji.current.confidence.json: 2fea7a1632e849f177b01e835aafd594e57105c233b94eaa3380af9b6e9b80aa
  fa_seraji.current.dictionary.json.xz: dec994629696d6bb03746122bc907f45bef7cd91f03982cec7900f9b4ad0c7db
  fa_seraji.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  fa_seraji.current.labels.json.xz: f8336acb381babcf16781fdf47ede9142d2bdd2c90be2150f2d3a69f4ff106db
  fa_seraji.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fa_seraji.current.prefixes.json.xz: d3cfd24d5ef3ad65051f3598a8bb202455cceb2f3d8b15b5595e0f68429ccb4c
  fa_seraji.current.refiner.json.xz: dc4bb27a5307a316142a3565c45d4aa60aaa9ccfe04e81f6e293d1aaadedd52e
  fa_seraji.current.tags.json.xz: bf4c4ca629e943ee3f9999e096a1c889b921b2bb588b6f0fb29751f1ead4ba1f
  fa_seraji.current.treebank.npz: 74aa4fece764e74088aff5b4253eae8b5b17f9802bf515dd48e22ebe2c478419
  fa_seraji.current.udpipe.model: 7c057828d9fab514b348e90cea1a2f0786cba5fd46ebb8bfa26f9c0fe4c5588f
  kmr.classes.npz: 6807b1d26618e32bfcb91c9669240b32ece3d507d314320edbb6d7b153ff5833
  kmr.exceptions.json: 9fa95a56c68c1bdfd339c5e01b4c40c94180738a3afdbf991f8dcaf3db2d89e2
  kmr.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  kmr.refiner.json.xz: 5533d40d10be38833b700ebd4027ab2065d4ac53bdb10b535af8806c6b959ee6
  kmr.tags.json.xz: c449cb6cd8f890691e2c79d9f11e593669cb9059b565778b9f05e280aa200ac9
  kmr.treebank.npz: ce06eee644073bc84406aa8980ec73501c801fe270adae8e0ad837913699a6d4
  kmr.udpipe.model: 71bfa12cc2be10ddeabfa8c4795e90c2747ed51e9e7b77fd9dded1149be5d485
  lexicon.json.xz: 6c75714fa620abcec9cf7ef79f075ad98c04c6bc2c2e4b5588d578241fa75cb5
  perceptrons.npz: 2a93e021137e0b057b99c819c429ce23f7dc2f0a29a1daf6c794699a275c2ca3
  refiner.npz: d9bd4fd97ecaaa1afbc77533618ae48f4e99589a28f88792990da4efabbbcce0
  seen.bin: fc4d2fbcae15b23eb8100d06c9c0c935beb41be93dfb5442e3bbd439b02e938b
  tagger.npz: 2d901351040de6af41e2218c76b259bdb2c236dfeff384dac64b22ee7d8f6e42
