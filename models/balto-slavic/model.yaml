format: 3
parser: covington
treebank: ru_taiga.current
tagger: own
training_data:
  sentences: 21917
  words: 418053
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 76546048
  raw: 93323264
provenance:
  built_by: scripts/build-models --device torch-cpu balto-slavic
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  ru_taiga.current:
    treebank: ru_taiga
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 4169
      words: 56041
      licence: CC BY-SA 4.0
      credit: UD_Russian-Taiga of UD 2.7/2.16, by Lyashevskaya, Olga; Rudina, Olga; Vlasova, Natalia; Zhuravleva,
        Anna
      parts:
      - train
      - dev
      sha256: 8c0ea4a1bebe66a5cf68093fdda2e44ef30e165f3b3ff2e0374056e3f5ee69d4
    dev_scores:
      LAS: 77.97
      UAS: 81.52
      UPOS: 95.14
      words: 3046
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ru_taiga.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.86
          - 93.62
  cs_cac:
    treebank: cs_cac
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 522
      words: 9820
      licence: CC BY-SA 4.0
      credit: UD_Czech-CAC of UD 2.0, by Hladká, Barbora; Zeman, Daniel
      parts:
      - dev
      sha256: e18c11f5cbb27ea304b47aa44d3caf7e7f9ab35a61c39eec8cf993454716bafb
    dev_scores:
      LAS: 73.99
      UAS: 80.86
      UPOS: 95.7
      words: 1092
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on cs_cac with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 0.0
          - 0.0
  cs_cltt:
    treebank: cs_cltt
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 600
      words: 21529
      licence: CC BY-SA 4.0
      credit: UD_Czech-CLTT of UD 2.0, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
      parts:
      - train
      - dev
      sha256: c482084380fd57a8c2008c3432d69d3b72f20feaca7ae6ca0f0b93fa3a5c923c
    dev_scores:
      LAS: 84.95
      UAS: 87.47
      UPOS: 98.0
      words: 2697
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on cs_cltt with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 88.62
          - 91.33
          contractions:
          - 0.0
          - 0.0
  hr:
    treebank: hr
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 530
      words: 12942
      licence: CC BY-SA 4.0
      credit: UD_Croatian-SET of UD 2.0, by Agić, Željko; Ljubešić, Nikola; Zeman, Daniel
      parts:
      - dev
      sha256: 2a4cf6b347f37d32af2d77ab6079e250e83fbe2f4da8e5b5f4cc066e1f97f01f
    dev_scores:
      LAS: 74.64
      UAS: 81.34
      UPOS: 94.05
      words: 1463
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on hr with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.36
          - 98.36
  hsb:
    treebank: hsb
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 23
      words: 460
      licence: CC BY-SA 4.0
      credit: UD_Upper_Sorbian-UFAL of UD 2.0, by Zeman, Daniel; Nedoluzhko, Anna
      parts:
      - sample
      sha256: 9e6d1be05684bb0e21e1cf6ba7e727dd38c7672c2c16bdaae81774982029c9b1
    dev_scores:
      LAS: null
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on sk with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
  sk:
    treebank: sk
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 942
      words: 11140
      licence: CC BY-SA 4.0
      credit: UD_Slovak-SNK of UD 2.0, by Gajdošová, Katarína; Šimková, Mária; Zeman, Daniel
      parts:
      - dev
      sha256: 83c835bd7656b66865ccddae0ae26d87ce4a33082f9418aa661d5e202b86d064
    dev_scores:
      LAS: 80.47
      UAS: 86.33
      UPOS: 94.94
      words: 1244
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on sk with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 89.01
          - 91.1
  be_hse.current:
    treebank: be_hse
    conventions: current
    scripts:
    - Cyrillic
    - Latin
    training_data:
      sentences: 1450
      words: 19973
      licence: CC BY-SA 4.0
      credit: UD_Belarusian-HSE of UD 2.6/2.17, by Lyashevskaya, Olga; Peljak-Łapińska, Angelika; Petrova, Daria;
        Shishkina, Yana
      parts:
      - train
      - dev
      sha256: 078b7b5560a9440554404a0488481edd68ef9d15684823d859d6d1e4dea9c018
    dev_scores:
      LAS: 76.75
      UAS: 81.41
      UPOS: 94.53
      words: 2232
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on be_hse.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 91.87
          - 93.53
  cs_cac.current:
    treebank: cs_cac
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 522
      words: 9820
      licence: CC BY-SA 4.0
      credit: UD_Czech-CAC of UD 2.17, by Hladká, Barbora; Zeman, Daniel
      parts:
      - dev
      sha256: 6db7de4453a77c8ab4446b58d95aa18f2ede0b10538674be7531ce2cfa81b685
    dev_scores:
      LAS: 75.73
      UAS: 81.32
      UPOS: 95.33
      words: 1092
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on cs_cac.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
          contractions:
          - 0.0
          - 0.0
  cs_cltt.current:
    treebank: cs_cltt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 530
      words: 18870
      licence: CC BY-SA 4.0
      credit: UD_Czech-CLTT of UD 2.17, by Hladká, Barbora; Zeman, Daniel; Popel, Martin
      parts:
      - train
      - dev
      sha256: 3ceaddf76e55467244254788e895c3cd41ab2c038b3a65f4b5429de23576004c
    dev_scores:
      LAS: 84.86
      UAS: 88.23
      UPOS: 98.91
      words: 2378
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on cs_cltt.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.3
          - 98.8
          contractions:
          - 100.0
          - 100.0
  hr_set.current:
    treebank: hr_set
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 816
      words: 19171
      licence: CC BY-SA 4.0
      credit: UD_Croatian-SET of UD 2.18, by Samardžić, Tanja; Miletić, Aleksandra; Ljubešić, Nikola; Agić, Željko;
        Zeman, Daniel
      parts:
      - dev
      sha256: b38460a57a1845dfc6bd06aef16921a360fb7178a25b2a4382fe085dbc3e1685
    dev_scores:
      LAS: 72.83
      UAS: 79.91
      UPOS: 93.49
      words: 2135
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on hr_set.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.15
          - 93.62
  lt_alksnis.current:
    treebank: lt_alksnis
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1550
      words: 26136
      licence: CC BY-SA 4.0
      credit: UD_Lithuanian-ALKSNIS of UD 2.4/2.17, by Utka, Andrius; Rimkutė, Erika; Bielinskienė, Agnė; Kovalevskaitė,
        Jolanta; Boizou, Loïc; Aleksandravičiūtė, Gabrielė; Brokaitė, Kristina; Zeman, Daniel; Perkova, Natalia;
        Griciūtė, Bernadeta
      parts:
      - train
      - dev
      sha256: a090fc85132c93efd2297f8292a6b132ad20ecbc5395eb6fcbfd890d3708b26c
    dev_scores:
      LAS: 57.78
      UAS: 66.51
      UPOS: 92.1
      words: 2923
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on lt_alksnis.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.42
          - 95.65
  lv_lvtb.current:
    treebank: lv_lvtb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1793
      words: 28750
      licence: CC BY-SA 4.0
      credit: UD_Latvian-LVTB of UD 2.17, by Pretkalniņa, Lauma; Rituma, Laura; Nešpore-Bērzkalne, Gunta; Saulīte,
        Baiba; Znotiņš, Artūrs; Grūzītis, Normunds
      parts:
      - dev
      sha256: 5407ebf997c1a25d313299322e6f32fbb66baf1e1079c5e15d16a5261016b6e9
    dev_scores:
      LAS: 67.7
      UAS: 75.48
      UPOS: 92.65
      words: 3022
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on lv_lvtb.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.1
          - 98.4
  orv_rnc.current:
    treebank: orv_rnc
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 1870
      words: 53143
      licence: CC BY-SA 4.0
      credit: UD_Old_East_Slavic-RNC of UD 2.13/2.16, by Lyashevskaya, Olga; Sitchinava, Dmitri
      parts:
      - train
      - dev
      sha256: 4a71e6e9ef708f63a6b408cd8d1ef58aa871429f4c944909280d4da09080b90f
    dev_scores:
      LAS: 65.93
      UAS: 71.85
      UPOS: 93.94
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on orv_rnc.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.36
          - 98.36
  pl_mpdt.current:
    treebank: pl_mpdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1470
      words: 34248
      licence: CC BY-SA 4.0
      credit: UD_Polish-MPDT of UD 2.17, by Tomaszek, Kamil; Wróblewska, Alina; Wieczorek, Aleksandra
      parts:
      - train
      - dev
      sha256: eac8178b33dda8a230ecd7dce07949469c303a0483075f2d78208af4b5efc815
    dev_scores:
      LAS: 62.22
      UAS: 70.17
      UPOS: 90.76
      words: 3020
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on pl_mpdt.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.9
          - 96.88
          contractions:
          - 68.49
          - 68.49
  ru_gsd.current:
    treebank: ru_gsd
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 526
      words: 10525
      licence: CC BY-SA 4.0
      credit: UD_Russian-GSD of UD 2.16, by McDonald, Ryan; Nikolaev, Vitaly; Lyashevskaya, Olga
      parts:
      - dev
      sha256: d56f3fa1b7f97983e9762b91f73c075e299e57384f0cea7eca8709e2ddd1515a
    dev_scores:
      LAS: 74.07
      UAS: 79.73
      UPOS: 94.59
      words: 1184
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ru_gsd.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 97.2
          - 97.2
  ru_poetry.current:
    treebank: ru_poetry
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 698
      words: 9062
      licence: CC BY-SA 4.0
      credit: UD_Russian-Poetry of UD 2.16, by Lyashevskaya, Olga; Vlasova, Natalia; Sitchinava, Dmitri
      parts:
      - dev
      sha256: f3159ae94052acc567e7597cea7c71c6b7d64781df10bb8ffdf2189ac2a14e49
    dev_scores:
      LAS: 72.43
      UAS: 78.59
      UPOS: 94.72
      words: 1023
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ru_poetry.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
  sl_ssj.current:
    treebank: sl_ssj
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1010
      words: 22547
      licence: CC BY-SA 4.0
      credit: UD_Slovenian-SSJ of UD 2.18, by Dobrovoljc, Kaja; Erjavec, Tomaž; Krek, Simon
      parts:
      - dev
      sha256: b83cc10e56b9d7c06d8fa98b0c95c4355727259656b756e2f3c7a077a82b5f42
    dev_scores:
      LAS: 80.81
      UAS: 85.84
      UPOS: 93.84
      words: 2663
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on sl_ssj.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 98.89
          - 99.17
  sl_sst.current:
    treebank: sl_sst
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 346
      words: 7060
      licence: CC BY-SA 4.0
      credit: UD_Slovenian-SST of UD 2.18, by Dobrovoljc, Kaja; Nivre, Joakim
      parts:
      - dev
      sha256: 5db0f4f02f5c24e801ba4e3cd7c8e82a2b891c55635a4b46faac97d2b059c139
    dev_scores:
      LAS: 70.48
      UAS: 75.9
      UPOS: 94.22
      words: 830
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on sl_sst.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 98.55
          - 98.55
  sr_set.current:
    treebank: sr_set
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 439
      words: 9944
      licence: CC BY-SA 4.0
      credit: UD_Serbian-SET of UD 2.17, by Samardžić, Tanja; Ljubešić, Nikola
      parts:
      - dev
      sha256: dbb73235c37d1b584cda606b8f0e8ca38c8dbc98c3e3caf8d29d12e737115974
    dev_scores:
      LAS: 74.59
      UAS: 83.51
      UPOS: 95.95
      words: 1110
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on sr_set.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 96.0
          - 99.03
  uk_parlamint.current:
    treebank: uk_parlamint
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 2111
      words: 36872
      licence: CC BY-SA 4.0
      credit: UD_Ukrainian-ParlaMint of UD 2.15/2.16, by Shvedova, Maria; Lukashevskyi, Arsenii
      parts:
      - train
      - dev
      sha256: 0e980186f7fe3b2a8e8bb3cecc1e1fbf61b5766318e0bf048bce63da471bd996
    dev_scores:
      LAS: 80.44
      UAS: 84.87
      UPOS: 97.03
      words: 3001
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 76546048
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on uk_parlamint.current with spelling noise in PyTorch, for 400 steps at
        size 24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
settings:
  preset: default
  epochs: 6
  kept_epoch: 6
  word_dropout: 1.0
  input_dropout: 0.1
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.5
  spelling_noise: 0.1
  letter_dropout: 0.01
  sentence_letter_dropout: 0.05
  min_count: 2
  max_vocabulary: 30000
  max_words: 12000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 600
  word_size: 48
  affix_size: 80
  upos_size: 24
  xpos_size: 24
  feats_size: 32
  treebank_size: 24
  embedding_bits: 5
  treebank_dropout: 0.05
  encoder_layers: 0
  context_size: 192
  context_dropout: 0.2
  lstm_layers: 2
  lstm_units: 96
  own_tagger: true
  tagger_units: 96
  slots: 10
  distance_features: true
  move_units: 64
  label_units: 96
  monotonic: true
  attach_headless: true
  margin_loss: false
  exploration: 0.9
  aggressive: false
  patience: 3
  learning_rate: 0.007
  decay: true
  dropout: 0.15
  training_words: 1300000
  min_epochs: 20
  max_epochs: 100
  large_treebank_words: 0
  device: torch-cpu
  second_stage_epochs: 3
seed: 1
files:
  be_hse.current.classes.npz: e280a5b3cbb8014bc0ef69bf68ed59018fd42229688c2eb8d95a1691c1574694
  be_hse.current.confidence.json: 1ebcec7ff1b3fada65a87853ae48d0ba8446f175ef94c4212d111c8d7b146f69
  be_hse.current.exceptions.json: 1150d477390ff384a4d4ba2b706087eb765ecdd451f81f17516204c719e7f3d2
  be_hse.current.labels.json.xz: ce550d54aef30fb0145d43c6f5dd9fca26a095ea6680fadfc68b95234d6c70df
  be_hse.current.marks.json: d7e15510fb8698359db4b9570e81244a896390c1cc348d2aaa81c418f44dce24
  be_hse.current.refiner.json.xz: def6183d0cf6c8b57331babf2f28c55f89a2fb5fbe0e6721237cc8def1179188
  be_hse.current.tags.json.xz: 53d2a644ef8977b54504d8b933820ad6705271ae369f5fdd1bef1965410b2751
  be_hse.current.treebank.npz: 2eb5db38de1bcbe3924d630fe26b41d6fc87648edd54e0e43e29bc53e0b54565
  be_hse.current.udpipe.model: 023a26434eebf81e4b68e1e21f8ba77765b4ddc70c420f66e83b05edddf7dd40
  cs_cac.classes.npz: 59304646a8aa8fcbe1eff635e89dad2d62b4be03f52a3b7348d7b38709e57425
  cs_cac.confidence.json: b5184696da3a425f3d964cf7fcdea686086c2c2ca3aefbc7bfc030c36cdb2251
  cs_cac.current.classes.npz: 5dd12971a47093379af65756c0fd6cc7bbb68f6f6f40ffe5d0dd957cb76d9819
  cs_cac.current.confidence.json: 9297350b643958cca125c9d03e0620b639a72602734074f30fd0d3a9432b208f
  cs_cac.current.exceptions.json: 9fd1e822bf0c405060a6e00c1fdd6805912b36d8581a8d90622b6fc2a77cf968
  cs_cac.current.labels.json.xz: eccb8abb63c1fa488d4d5df9b83d1229d116c4a77611a13ce40cbbbe9cc6f3fc
  cs_cac.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  cs_cac.current.tags.json.xz: 39dd7c9b346a6fed5f5ad8f2522d6bd26e435cf10660ee200dd3f8442091e925
  cs_cac.current.treebank.npz: b48dc68a0367df4a1bec38f66b712f1b61029eb190a449eed928e668748c81b3
  cs_cac.current.udpipe.model: 853fe08d43c8630bf45828e26c4ad3ef8a0ee24d6ca158478dbc55d887285472
  cs_cac.exceptions.json: 9fd1e822bf0c405060a6e00c1fdd6805912b36d8581a8d90622b6fc2a77cf968
  cs_cac.labels.json.xz: 91d11cd3c303664e722eb23374cdf361b93175277f2bcf67f2451815a43e6dd4
  cs_cac.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  cs_cac.tags.json.xz: bbdfab4ea5098a9df5fad0ead400fbaac7597dd762aee9809cba613a8fc25752
  cs_cac.treebank.npz: 71c8948db9864b518626dc2c6209dbb2e38bd854e976a43507856da5a7bb08c5
  cs_cac.udpipe.model: 49400c14bde497c3a78d01c59404656534dae1c6d09f51a63bbe30a2724a7694
  cs_cltt.classes.npz: 09e81731ded4906b55fbd733ffe6641b968fabea251ce1343348ae17229ff660
  cs_cltt.confidence.json: fcdf42e3c8c7422ef167ee59f0342a6a2edd22c9ff7b4ddb422270bf052bfc58
  cs_cltt.current.classes.npz: 20aeb0a834f7a73b5a0b2b5c8c8bd0ba01d04edf170d2f90f0395b594a4f03e4
  cs_cltt.current.confidence.json: b93cce3a1baeca92a85d4009896fa6a9c5e464aa82dc113c943cc11bdffcd88c
  cs_cltt.current.exceptions.json: 6b323d4619a4a22815bddfcad2197522fc6a60b8a0cff5a3d09a17d8fecc6e94
  cs_cltt.current.labels.json.xz: 24bcf5c939980f7dd207518be91783a4855db025812451529c5e8935be6561af
  cs_cltt.current.marks.json: a7a82c92ba307b43f785c8683886e97cbf39c624f9a7306bf79545a40c81abaa
  cs_cltt.current.refiner.json.xz: 144723ea062306d874f1c55478e459631df8b06acde3a990828081a0653c0ebf
  cs_cltt.current.tags.json.xz: b2269e3ee4f954c631373af0cdc964ef60ee767d30f1aa5df40a109c8ee6da31
  cs_cltt.current.treebank.npz: f17f82ef45ad9975a125c3472bddc1b9b86a879198de4894c1b15bad65ac708d
  cs_cltt.current.udpipe.model: 0cb3a2b763dde38f7400ce97421510a023f8c1f1d53aae4129046444ea174884
  cs_cltt.exceptions.json: fb17d805aea02b4708f2b43b9c769bcb616181362e9df7c38d8de734779c4f11
  cs_cltt.labels.json.xz: 7a330e3d6d964991f100f7616d6d9c849e7df8d3eb73e91caa9b5b0980521731
  cs_cltt.marks.json: 734097d85ad698512e869afbbd61c7fe61e14f6cb14045775c3b0eac64ed662a
  cs_cltt.refiner.json.xz: eceb67ebacc48e831a4eea35491e2f28b96db19e2bed67a2e7cb2d700192ed17
  cs_cltt.tags.json.xz: 8d32055318d0d718c0cf6ad485dfff895190c3ac5ff65a4d5559cee2e34e1425
  cs_cltt.treebank.npz: 5a152e03c96b84016f0df7fc2ce878e0c61661cd956a4a35a6b2bc4a386ac81d
  cs_cltt.udpipe.model: aa93580ab6c9522d3975245a6df8666108c691d56e07ea695c588b5da4c3d61d
  encoder.npz: 0cbee331a20961aff97cf3fa4b2316f426d232389d212776e7d2b7d307706c11
  hr.classes.npz: 1da6d40034af233ad87a301cfd1c81eb835f5dcb557f454dbbfb3e5a1ecbcdb0
  hr.confidence.json: 67ecec282db1d1ea1471bed96fecdde0516a3ff63c152a40eb786a94f440383a
  hr.exceptions.json: 428ce37dd9c1eca5523747ab40ededa4d50e72f2286b1ce776188d71e18cdee3
  hr.labels.json.xz: f5feee80301c1fce1e6dc8df354421507c2064db28d9941b7500fbdcab42867b
  hr.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  hr.tags.json.xz: ae4dbb903a8d6120f49ee1750d4343b3f00e93db58b4b1682efd981aaa90729d
  hr.treebank.npz: 5e3000f00ed5a2450bb77c249ae2144d2f8dbe70d6820baf2227e03c58c0b485
  hr.udpipe.model: 4114182d6729c7cda493e06cf56d2a8cb668be19c0935437993c0f69bbaf4f55
  hr_set.current.classes.npz: 9f0d9642b2316352aea562f0842ce2c47aaa872cb41fea30f019c9e5eb8f3e9e
  hr_set.current.confidence.json: 44e3645ddbd4061a6bd582db9179462264b1ad67f5ed43188b99d8ee3bf322ca
  hr_set.current.exceptions.json: 6e38d3887f560e3586437513dff8458d0d0ac974829712e92d2c1e2d0236d168
  hr_set.current.labels.json.xz: 231f9ba2528dbb75c19fe4f07e3f344040667dee390afa1d80d8435404c71b39
  hr_set.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  hr_set.current.refiner.json.xz: 606ab609e42c373fe39e8ef89671cf70de9d6fc3b4592c572d5e86cb69b6dcf9
  hr_set.current.tags.json.xz: 6615cc96169361e695865fbe0d2a8257f8b5a2abb71c0e693643ca0bc9d8888a
  hr_set.current.treebank.npz: 68433167b9edc8f2ae3b2dd2f98f0bf26ae07e8e1fecd4ea7e82d0216079dcd3
  hr_set.current.udpipe.model: 93212f82202912016635d5cf383097f523982d24db6a8dfb74d4846a4044c935
  hsb.classes.npz: 53c9e081c7f91ffa2018891f5ec99115680ecf615134a61d90b23938fbd006fd
  hsb.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  hsb.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  hsb.refiner.json.xz: e273ee69666d3acc003a9359232ea25355338f7c7fa1c5d95738b4f7df754992
  hsb.tags.json.xz: 3142b5902f548b3dcea4fb870997ae1d6f354115a4ef4479cf6ed3264c45f1b6
  hsb.treebank.npz: ee03bebda52ac64b75b246c632971554acc9df829b859b6b742764535039a487
  hsb.udpipe.model: 35db4368771938408bc1b7004352b97c8140fb65a9089cff48308450a8743ff5
  lexicon.json.xz: 870ba8545d9e6f09284331ca7cbd8783b67958dfdcc2a6103a3f9acc5b84ce74
  lt_alksnis.current.classes.npz: 3d93d3601857e99a7f61cbb82aedddcaeea1febc7c1a6183b1d546e4a7993b5a
  lt_alksnis.current.confidence.json: 3db8e9f7305cebffa015153ee66e1004651445e3dbeb1deed42eed9b0adfdd90
  lt_alksnis.current.exceptions.json: 15433a0483021be41dc93aabb063dff2c2e04624ce182bc2b51cba0c16fe29ef
  lt_alksnis.current.labels.json.xz: a6660ef8d3bb9765b801c37cd7189a438461796081c0524618c580422ff2102e
  lt_alksnis.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  lt_alksnis.current.refiner.json.xz: 324ed81ab4e45f415312fe7642c7e4c5a7560f49327458a08377c5bc2347a9ed
  lt_alksnis.current.tags.json.xz: 06065af786af8cdab4935580f9ff47f64312afd906c45261b492ae99b11865f1
  lt_alksnis.current.treebank.npz: 18a38058e8880fe801b82fd3b539543c5c2c525461a494424c56655f42335ac8
  lt_alksnis.current.udpipe.model: 81d46626b2f892feeb50ef48e3fd1bfb04e71d2eefc83b5d1804b80e57eacba6
  lv_lvtb.current.classes.npz: c475df215075e98657e60f74124418b67c87f55ef5599738dda566ed595bda0c
  lv_lvtb.current.confidence.json: e338901a2e43e0235cc337489eff26f9ea76bcc29e271d8b028b4bfcdfa395f8
  lv_lvtb.current.exceptions.json: e4fed986435fad843cc4e0edec233d090ca19e18ae9b1e4fc62dd9b70a277675
  lv_lvtb.current.labels.json.xz: 2dec8009525af781f228872a59591c3bd4003a41d5945a4d6101c699499fdb52
  lv_lvtb.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  lv_lvtb.current.refiner.json.xz: ae5606ef55029bb9ee56b56d9dce7c6369f776c2f112b345dc3812f2ba0f86e1
  lv_lvtb.current.tags.json.xz: 1204724904a73e3e95fd80529acf10bcc0fd9a54a8386ec2ed0b43168a793869
  lv_lvtb.current.treebank.npz: 486ec65de95200f08a8d6050bc5ffa2823247f3d68bbe0fe0315030c1b481079
  lv_lvtb.current.udpipe.model: 28c2a3f22383bb8c1816160c914dd881e68e738b5113c763dc6ea0d30852515c
  orv_rnc.current.classes.npz: 77986c18bd20566239793fbd70f72dad50a2035fd82c0f4b0c5a0a55d154a61a
  orv_rnc.current.confidence.json: 75e716f02eed9e243d495046dfe4f1658d2f39859421f4cb9d0427e95aaf8e96
  orv_rnc.current.exceptions.json: cdc87089adbd2230d29859ce570373c6927ed8ab73e51a7c4fa7bdf2f382dc7a
  orv_rnc.current.labels.json.xz: df19c3b4386b20ad81df993869076eceead4ce3c7744dd2f6e75eded111d9cec
  orv_rnc.current.marks.json: f3e471a47b03bdaf13bbd20b97f5490974eedb5a8b45763c8164f9d6255339dd
  orv_rnc.current.tags.json.xz: 203ff9223fbff3c51d996d409cae4c9a49b629bda0ef1b2b887443fd8a97bfce
  orv_rnc.current.treebank.npz: 307cba42665ce3ed0821780d39aca2ea41618d8c1b035062584c1fcff1c677d8
  orv_rnc.current.udpipe.model: 950160e0350e76ec10f832390d8c20934f56b61a9da35f30bd042789eeed0de5
  perceptrons.npz: e9e1e927949d31bbb59af6f5d17042afff546be36f953997ae9fe91f6714d42b
  pl_mpdt.current.classes.npz: 41ad394dd12b6d478f184d645ddb8ef6e189972f9d17ef2793a9a6d1473dfb6f
  pl_mpdt.current.confidence.json: 331b8d1fc3386e9ff1654a158ba6cabdc89223a4eb42ddc58e5b3c2e03f44a58
  pl_mpdt.current.exceptions.json: da6d765443fef77791ecd264822319d166f1a84d64e9f2e7c746fab390fa229f
  pl_mpdt.current.labels.json.xz: ecdcc43083aa6d085fe7e4c8152a3c78607f03d40164df5035e59ff98e3d9646
  pl_mpdt.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  pl_mpdt.current.refiner.json.xz: 1fecbcf4ddc332dd2d7e23ec41b7fcc80f242a07cb8b8fdae17f1b5d11f9e20d
  pl_mpdt.current.tags.json.xz: 8400dea8b028e7d4c3f53ba30f754bd858d8663e4749ed7565f8e7fb1f3db8c1
  pl_mpdt.current.treebank.npz: 46dd0c3233ec182cfac9b9a1f090c8f614a3e949ca3830802f80de399118bd9e
  pl_mpdt.current.udpipe.model: 04ed8767af634cdefd37c60a97f27c6844fe53e15646cf68035ce69ee3ab4184
  refiner.npz: 383ad8fc2b80ceb810f1128f93582eeeb13f09179e0c71505da56c1a6914cc3e
  ru_gsd.current.classes.npz: 0898b93448f4d9aef2f10eced5bdacbed9782571db3db1c192ec25685502fcb4
  ru_gsd.current.confidence.json: 29891eb929c1a75a553e24947ce0593280412b7fbbb07f596d6707275d7f2fdf
  ru_gsd.current.exceptions.json: aee8df760e09c8461d9e71aecc1fb3b5211d3c15b6deb50dca9fa3f66d2d4b5c
  ru_gsd.current.labels.json.xz: ce64473331bf39df5c3af36d26ec0cb18f4162557811c35c2af87898cc34a6e9
  ru_gsd.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ru_gsd.current.tags.json.xz: 038de8e8a4073393f48b06348f6b0e7143ffc8ac7ae6b6b019e04462e4ab2d70
  ru_gsd.current.treebank.npz: 9150a62ba66a02362750152513bee5a7edabcb644208ce3ab852338e63987964
  ru_gsd.current.udpipe.model: 682bb876b87093d45a87ee95f315d591c8b14bac589df4accb2b45fb55e5abe0
  ru_poetry.current.classes.npz: dce09ccf765628230ffe6b4052afa371356055d01e869d30ec84aa5070b0508c
  ru_poetry.current.confidence.json: a162097fda85ae8a6da5688280a18a321f30b6941b21ad5a04ae0c06f1b46ccc
  ru_poetry.current.exceptions.json: ed12a3b191c9fd69ae4bf66d32b5d27db3d3f43faf0ec4cb79d89a7e03d2cceb
  ru_poetry.current.labels.json.xz: 63619dd63fe86f4f2ea197bec5322b2e2ea7c4ee17e70e89551713486f436c99
  ru_poetry.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ru_poetry.current.tags.json.xz: afd12108de63fe42c6c8a106c69ece791a6859ab11d5e1e2db4f1678f9701d79
  ru_poetry.current.treebank.npz: 63b869eb2f943c31d5efb9fbc9e8d86fa0a2be980d184d6c73fd7a0c3453faf3
  ru_poetry.current.udpipe.model: 7dad08885e4608c9e38e808ad739c12c65251ded43f01506c28486acdf4721d8
  ru_taiga.current.classes.npz: 2f99876248fdb8f744fbfa18e153262fa25de04311887a68cbffbc7fc6e66f96
  ru_taiga.current.confidence.json: 12512aab019fec7ac2d94da464604e2d542b5567bb111216be35ef9959327fd2
  ru_taiga.current.exceptions.json: 7cdfb47b5f31e7dda562683acaa41f0778b2e7a10893167c80b2e86893bce4dd
  ru_taiga.current.labels.json.xz: cb731a6988bb4fde2e9fb34547b265a96cf2b7d5c074d07c4085d3fadf9469e0
  ru_taiga.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ru_taiga.current.refiner.json.xz: c89d29412d1485341127719fab7b59022be827ea8b6427fc7152b1d9a97a9995
  ru_taiga.current.tags.json.xz: 9b548819622f4c5a12a021b0254ecce78916cb9c9ad23b6864c4f7f9d8192d01
  ru_taiga.current.treebank.npz: c7ec3f9e113a669c6d1beafb4071aeaba7b75725f8a2229690ff3ca3a852ca88
  ru_taiga.current.udpipe.model: 04ff1c3209d9502d0a5a8303231ce551495b2683c14fa4f9697b33dcb30b15ce
  seen.bin: 9406284723dd36b7503b5f9a2d7319035bee9644a7b3150a78caa105662a1e49
  sk.classes.npz: f08e01a2a1cec172a85f533a9205a278f22cd3f59ee12540325d063221f6c5c3
  sk.confidence.json: 45b9f4abead6ecf813fa3f94f4be7eb52356d38623be0c5a5fb6f248bb7e0e8e
  sk.exceptions.json: 293cf411f66c3dabb1c26a80df2d10a099f997fdee8c4fa13e80cecb162a011e
  sk.labels.json.xz: c585595f00970622459cde57c840d64553c85d30b4bb41a926e8d27a58a94b4b
  sk.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sk.refiner.json.xz: 7479c7a9c9b27731d89ad52f106a00d3da84c51efc60ed2cce68f575eac6cf5b
  sk.tags.json.xz: 9be4cc340bea12aa2df1525088c270621fce8bea4982f83083e4422b31f3d8e5
  sk.treebank.npz: 1d6596f8ae695f3f629b4b18c78430f1bf3c7693c36d312b461eda76e6696f9b
  sk.udpipe.model: 35db4368771938408bc1b7004352b97c8140fb65a9089cff48308450a8743ff5
  sl_ssj.current.classes.npz: 206b53c54df80c422023a823f1187671329f5149a279b74aba14361ff660a1cf
  sl_ssj.current.confidence.json: 505143d76c938baadd717cbc29d8653b5d3e5c2cabed171abe4cc1c747bf078d
  sl_ssj.current.exceptions.json: 2e13bf03be2c93ffccc7cac48d9ecba0c64515d445d06ed38ee43328b8c98eda
  sl_ssj.current.labels.json.xz: a735f7bfe9e2c7628c97f1e7cd2f38f389a61fcb0366c1da7e25ac7dc69e323a
  sl_ssj.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sl_ssj.current.refiner.json.xz: cf1df3c2d511d9995ac63e4c3ce97495a2fc32f6dc2225afd46e576e09a9e666
  sl_ssj.current.tags.json.xz: 7e4d07c51a0c186b03d3e8d791b2108f6a5e87d5c2227952a2e45df0fa407e21
  sl_ssj.current.treebank.npz: f935844dfac571b39e24d823e0da567c3eed20ace415d4a496bc2d7f7fc43a76
  sl_ssj.current.udpipe.model: 5e186ca16e3beb502f425d26c209a1db5049ea16ccc063a8f166d341ea8afbab
  sl_sst.current.classes.npz: 5c3ab3e26e0d4ee422e538699e0ce7f837e8134f71aa8ad027a423a8a02fd094
  sl_sst.current.confidence.json: c222eb824faa1b91a34590e4307845cce675d8ece0441ee81ae1f25865d0199c
  sl_sst.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  sl_sst.current.labels.json.xz: 834535512be2cd6a13bbcbbe8cfc539606d66d32644b0248082ba9d69da7ffbe
  sl_sst.current.marks.json: c23476590282cfe4ec583c6732717b837d16fa442529808e285c14a5eaf1880a
  sl_sst.current.spacing.json: 8d7f0e76ecc090b6be1c44795ef716e78b48fcbdf9a19b1bd4b07af3478032f9
  sl_sst.current.tags.json.xz: 16385edac4c3236cba81057a3e126dc7a7929b2dbcf5b753f6c80266eb142368
  sl_sst.current.treebank.npz: b17ef3c9129f1d8deaf619d77f27e5767514bdc786f62972e3c8d8f15c331cc5
  sl_sst.current.udpipe.model: 799391ed8fd65912acbb3f7d359e0f112bc1fecc8202523996fa6758aa0d41c5
  sr_set.current.classes.npz: 751697d523a4f2cd3528cabee163648dfc32c24d0f737f354b3b49626ddd7af7
  sr_set.current.confidence.json: edf75a69f26e93c2759db2edfb0b49c38fb4fed63c3f806b7c37d035a4c8d94f
  sr_set.current.exceptions.json: 1a2a51fe6cadb18f6851161c6ad6dc7e1c139d5c9602ba7d67ba585e64e447a9
  sr_set.current.labels.json.xz: 5ad6167b617157a685b48f0b5838289c3814fb2306d6817a415ed44dd9d3f4c8
  sr_set.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  sr_set.current.refiner.json.xz: 38e3c5c8c5b5ea243ad96c1aa076a3b68d275f7693f2496317dc1df84e928041
  sr_set.current.tags.json.xz: 4a24c3cb85aecea2f89c7bc4a628b527333bdffb71a2e98bf061796c22133974
  sr_set.current.treebank.npz: 0bd9b80e918a7553faa5ea44db5644a6d81be84df9f3d7262f2fb0f220c149dc
  sr_set.current.udpipe.model: 0d2c18ebae464bd4cc9d3d53844738c42a09c4ed18cc6baf3ede52140c66a011
  tagger.npz: 512582f89e693af245014ee32fddab06117af5e1a088aa4c779be81324cfa55a
  uk_parlamint.current.classes.npz: f62f5d9a56b74a89d4a927c03271fbb09b5d7ff57895f679852280b9ef353802
  uk_parlamint.current.confidence.json: 5e79991ca5c93b49c9b07202c6fd50f443e7eff160544d2b15109e71ef7c0786
  uk_parlamint.current.exceptions.json: 0134b954d253e8115b68c6e5e5235612e2e98aea56a1cdbed1890f4688b1b605
  uk_parlamint.current.labels.json.xz: 588a79a3a21a11b92fde57213f7900252f6a6f0a74bedddd89329c96b495112d
  uk_parlamint.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  uk_parlamint.current.tags.json.xz: 19d857c6679cf6f7e6b16b3aac4f05741a4cdf286e793cc7b79a8dc02887d9c7
  uk_parlamint.current.treebank.npz: 20a79350462d0ece123b808720091b1eb3e333d566a947db0fe9b309b8d8e02a
  uk_parlamint.current.udpipe.model: 33daf1c865af52bae78035000a72ebdc76d47018437d315debeb0e5bf70d5fce
