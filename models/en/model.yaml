format: 4
parser: covington
treebank: en
tagger: own
training_data:
  sentences: 24202
  words: 407457
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 77594624
  raw: 89128960
provenance:
  built_by: scripts/build-models --device torch-cpu en
treebanks:
  en:
    treebank: en
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 12103
      words: 203744
      licence: CC BY-SA 4.0
      credit: UD_English-EWT of UD 2.0, by Silveira, Natalia; Dozat, Timothy; Manning, Christopher; Schuster, Sebastian;
        Bauer, John; Connor, Miriam; de Marneffe, Marie-Catherine; Bowman, Sam; Zhu, Hanzhi; Galbraith, Daniel
      parts:
      - train
      sha256: 6ae73ded6289a2ba5ad4095b20c838abae838c02bbbad6f49aed67f11cae181d
      dictionary:
        name: WordNet 3.0 and attested words
        licence: CC BY-SA 4.0
        credit: 'WordNet 3.0 (WordNet): copyright 2006 by Princeton University, through spacy-lookups-data. attested
          words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl,
          the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more;
          African Storybook authors and translators (named in each story); Mozilla Common Voice contributors; ELTeC-eng,
          COST Action Distant Reading (CA16204); FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Pratham Books authors and translators
          (named in each story); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020;
          TICO-19, Anastasopoulos et al. 2020; passages of TyDi QA, Clark et al. 2020; Wikipedia contributors; XQuAD,
          Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
      sources:
      - name: en/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/en
          sha256: 8f984dd2ca85f4bd37d5309137fb2ed3b93edaf6a7126e586569c4fa5f8b0599
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 268
        words: 6166
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 69032d257c66009cca873fc47876c15c7f2462cc435122d72e6090d74a8dbe79
      - name: en/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/en
          sha256: 8f984dd2ca85f4bd37d5309137fb2ed3b93edaf6a7126e586569c4fa5f8b0599
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 298
        words: 8199
        weight: 1
        licence: CC0 1.0
        sha256: 2dc76360347ab7bef67788309376b405979f9d50c9a40114d946f246db1c23a8
      - name: en/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/en
          sha256: 8f984dd2ca85f4bd37d5309137fb2ed3b93edaf6a7126e586569c4fa5f8b0599
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 469
        words: 11456
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 408f5d7fabedc3b20f33940f99cd30416c48d4ccff0db446114aaef1feb2d74b
      - name: en/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/en
          sha256: 8f984dd2ca85f4bd37d5309137fb2ed3b93edaf6a7126e586569c4fa5f8b0599
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 539
        words: 10864
        weight: 1
        licence: CC BY-SA 4.0
        sha256: cb242062a4d8886fa1c0fb5d3e827f6dfc959d81b9c482d7c076688390c7f72c
      - name: en/eltec
        credit: ELTeC-eng, COST Action Distant Reading (CA16204)
        teacher:
          model: best/en
          sha256: 8f984dd2ca85f4bd37d5309137fb2ed3b93edaf6a7126e586569c4fa5f8b0599
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 710
        words: 16871
        weight: 1
        licence: public domain
        sha256: b8a260bc4589b5e02963a5a2a906a8676ed4b6b2b068ffa9b4c614039596ebc4
      - name: en/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best/en
          sha256: 8f984dd2ca85f4bd37d5309137fb2ed3b93edaf6a7126e586569c4fa5f8b0599
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1171
        words: 14857
        weight: 1
        licence: CC BY
        sha256: 1e7d4723ef8560bcc7a221ff4f336c67769399a68a508da2d03e839330d5bbbc
      - name: en/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best/en
          sha256: 8f984dd2ca85f4bd37d5309137fb2ed3b93edaf6a7126e586569c4fa5f8b0599
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1262
        words: 14804
        weight: 1
        licence: CC BY
        sha256: 200f8299ec9478d5c0f744965e65729801ec76e346e5844f1740a100be3e4377
      - name: en/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/en
          sha256: 8f984dd2ca85f4bd37d5309137fb2ed3b93edaf6a7126e586569c4fa5f8b0599
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1566
        words: 41752
        weight: 1
        licence: CC BY-SA 3.0
        sha256: a3bc6a5aaf941f641768a8bca8a137c76c2f84626dc8caaf95b27f72c42abca6
      - name: en/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/en
          sha256: 8f984dd2ca85f4bd37d5309137fb2ed3b93edaf6a7126e586569c4fa5f8b0599
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2300
        words: 22091
        weight: 1
        licence: CC0 1.0
        sha256: ee6480404395f4c3d6d7932ba3a7ae0871ff45aea8c450facd97a86cce06ce57
      - name: en/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/en
          sha256: 8f984dd2ca85f4bd37d5309137fb2ed3b93edaf6a7126e586569c4fa5f8b0599
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2312
        words: 19043
        weight: 1
        licence: CC BY 2.0 FR
        sha256: f47e7731900913746b3f5a4c3dd2243a5aa28f5be317363e80c2829e9a6c43c7
    dev_scores:
      LAS: 86.34
      UAS: 89.05
      UPOS: 95.98
      words: 25148
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 77594624
      raw: 89128960
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on en with spelling noise: 6000 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 90.5
          - 93.42
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.96
          - 99.06
  en_ewt.current:
    treebank: en_ewt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 12099
      words: 203713
      licence: CC BY-SA 4.0
      credit: UD_English-EWT of UD 2.16, by Silveira, Natalia; Dozat, Timothy; Manning, Christopher; Schuster, Sebastian;
        Chi, Ethan; Bauer, John; Connor, Miriam; de Marneffe, Marie-Catherine; Schneider, Nathan; Bowman, Sam; Zhu,
        Hanzhi; Galbraith, Daniel; Bauer, John
      parts:
      - train
      sha256: 5f98d1c8164b63452de98d17c51b60edd6695221530532e35eb50fe0d47e5109
      dictionary:
        name: WordNet 3.0 and attested words
        licence: CC BY-SA 4.0
        credit: 'WordNet 3.0 (WordNet): copyright 2006 by Princeton University, through spacy-lookups-data. attested
          words (CC BY-SA 4.0): wordfreq, by Robyn Speer, from Wikipedia, OpenSubtitles, Google Books Ngrams, ParaCrawl,
          the Leeds Internet Corpus, the freely available SUBTLEX lists of Marc Brysbaert and others, and more;
          African Storybook authors and translators (named in each story); Mozilla Common Voice contributors; ELTeC-eng,
          COST Action Distant Reading (CA16204); FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks
          contributors; NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft); Pratham Books authors and translators
          (named in each story); Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020;
          TICO-19, Anastasopoulos et al. 2020; passages of TyDi QA, Clark et al. 2020; Wikipedia contributors; XQuAD,
          Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors'
      sources:
      - name: en/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/en_ewt.current
          sha256: 206362a4ca256dd7d3e217df1f50b01ebd66d46d957c29199e35c8a97e69be01
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 860
        words: 18741
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 8526341ecaf3bc007244f0fc494ab96f2d11b30d5b6ff81477823611a67eb3da
      - name: en/tico19
        credit: TICO-19, Anastasopoulos et al. 2020
        teacher:
          model: best/en_ewt.current
          sha256: 206362a4ca256dd7d3e217df1f50b01ebd66d46d957c29199e35c8a97e69be01
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 955
        words: 27500
        weight: 1
        licence: CC0 1.0
        sha256: a2e7d6c71ff92ee2dd0297a3bea2121bb30b3118a7bec69028bfd4073ad6d63c
      - name: en/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/en_ewt.current
          sha256: 206362a4ca256dd7d3e217df1f50b01ebd66d46d957c29199e35c8a97e69be01
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1506
        words: 36858
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 7fbdf316429a4c934914059373103990146c3ee37a5e54630040c5a3b99f7db3
      - name: en/xquad
        credit: XQuAD, Artetxe, Ruder and Yogatama 2020; SQuAD; Wikipedia contributors
        teacher:
          model: best/en_ewt.current
          sha256: 206362a4ca256dd7d3e217df1f50b01ebd66d46d957c29199e35c8a97e69be01
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1731
        words: 35058
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 2b576b425701fddd3a5536b64dd4b60874fb1835ae4d20a5543c7308d25cbb92
      - name: en/eltec
        credit: ELTeC-eng, COST Action Distant Reading (CA16204)
        teacher:
          model: best/en_ewt.current
          sha256: 206362a4ca256dd7d3e217df1f50b01ebd66d46d957c29199e35c8a97e69be01
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 2282
        words: 55515
        weight: 1
        licence: public domain
        sha256: 71408c1b59eebbdd40b0ce5747fd1d939212e45841291af8577272caf94b37f1
      - name: en/pratham-books
        credit: Pratham Books authors and translators (named in each story)
        teacher:
          model: best/en_ewt.current
          sha256: 206362a4ca256dd7d3e217df1f50b01ebd66d46d957c29199e35c8a97e69be01
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3762
        words: 47715
        weight: 1
        licence: CC BY
        sha256: ec0a6d6b5c8ec873928b5b7b67625453cddd080b86a6d82c321d48b6657b8bd7
      - name: en/african-storybook
        credit: African Storybook authors and translators (named in each story)
        teacher:
          model: best/en_ewt.current
          sha256: 206362a4ca256dd7d3e217df1f50b01ebd66d46d957c29199e35c8a97e69be01
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 4053
        words: 47856
        weight: 1
        licence: CC BY
        sha256: b9eddcef9b4ae929ac220d1ce387d3245976bbce12807cb97b265f6893db15ac
      - name: en/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/en_ewt.current
          sha256: 206362a4ca256dd7d3e217df1f50b01ebd66d46d957c29199e35c8a97e69be01
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 5031
        words: 135721
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 35e1f22a223c09c52d8892d637f8b9769742fdfe2f0e33413fb6ed3795540218
      - name: en/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/en_ewt.current
          sha256: 206362a4ca256dd7d3e217df1f50b01ebd66d46d957c29199e35c8a97e69be01
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7390
        words: 70887
        weight: 1
        licence: CC0 1.0
        sha256: 72a851e99033dba2d740c755f61306963f7030b9419931fcf06892aaf9e28c1a
      - name: en/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/en_ewt.current
          sha256: 206362a4ca256dd7d3e217df1f50b01ebd66d46d957c29199e35c8a97e69be01
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 7431
        words: 61631
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 50b248052a0eac01ded5d39816abc115e202ea2b63e604f746e745f1943cee30
    dev_scores:
      LAS: 88.17
      UAS: 90.61
      UPOS: 96.36
      words: 25054
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 77594624
      raw: 89128960
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on en_ewt.current with spelling noise: 6000 steps at size 24'
      second_stage:
        parts:
        - sentences
        - contractions
        dev_f1_without_and_with:
          sentences:
          - 94.95
          - 96.07
          contractions:
          - 90.48
          - 93.8
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.38
          - 99.41
settings:
  preset: default
  epochs: 14
  kept_epoch: 14
  word_dropout: 0.5
  input_dropout: 0.07
  tag_noise: 0.3
  column_dropout: 0.2
  tag_dropout: 0.7
  spelling_noise: 0.2
  letter_dropout: 0.01
  sentence_letter_dropout: 0.0
  min_count: 2
  max_vocabulary: 26000
  max_words: 16000
  prefixes: 4
  suffixes: 5
  trigrams: 8
  categories: true
  whole_feats: false
  batches_per_epoch: 50
  max_batch_words: 2000
  word_size: 64
  affix_size: 112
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
  lstm_units: 128
  dropout: 0.18
  tagger_units: 192
  margin_loss: false
  learning_rate: 0.008
  device: torch-cpu
  own_tagger: true
  slots: 10
  distance_features: true
  slot_dependents: false
  labelled_moves: false
  move_units: 96
  label_units: 128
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
  second_stage_epochs: 20
  balance: 0.25
seed: 1
files:
  en.classes.npz: 83de0bc818bb284bef46515320475611f4c35207cd6ef07885ec531f44f3d946
  en.confidence.json: c41b8648e2003d249927a456774e990f613ff6bcc8fc7cb5c5f1e5960a2df6b1
  en.dictionary.json: 65bf4303b636f0dbfced71f41922d8a586f21bd903928f06fc65555af86d7e6d
  en.exceptions.json: 667e5e23dbe1ae37508bf1c7a48383d62613a389004ea4d66446a143463dc76d
  en.labels.json: 15f48856dc5679f1e6497c3b21dc7838278ee1422f13361b49a009bde27638a8
  en.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  en.refiner.json: 0350086ce9cc0e8739934cc0a0c93e829833b77af15be4eb232c2276bc8a2287
  en.tags.json: afd8d410444e7f1e37a5298c63ad660b5caaac2e994dfb4d146fd6fde0ef8d55
  en.treebank.npz: 99369853f7726ebb112365d9217e1c336a423d1bf03c72afcde352f16f7bf87a
  en_ewt.current.classes.npz: 64c953a54b70e85f1861a078943f1bf5d835d7457243d7fb3ad3656d83adcc85
  en_ewt.current.confidence.json: 71b7fde2f9a18dd86bfa47cf3f86ad9312bf293c23ca4a07472d946698c13c90
  en_ewt.current.dictionary.json: 92c1f574f491aea4a1c440e1bb9a1c0cabb26f6f2fbda2c0465de6e45f28ae23
  en_ewt.current.exceptions.json: 6ae1f4d83d17d41000a2bade7821021348121ef9d0e2f3217eeef27dae0accd3
  en_ewt.current.labels.json: 4c8d936ad4c8056c911f5cc161f8a885fea0f353a0df20ecf22e7570e884d7c5
  en_ewt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  en_ewt.current.refiner.json: 133c4d530e7fadebf61b75c84a4685376aac594d2ac13bebe460d2897c104f5e
  en_ewt.current.tags.json: 4aad50ded5732a9651f09c7bca8a62f1398513bb0fbd65c5f8ac7746c18ba035
  en_ewt.current.treebank.npz: 0cd1c62085ec8ee54b478955df3bcf90e86273869c7271f9bc11d3641fe648dc
  en_ewt.current.udpipe.model: 0b9c402f5f1db33137c9077c961229a581860c6fd2269eb08c48d29a67b6e502
  encoder.npz: c31a0b1a85aee2cbc8af971993a40246602527f1b548a3e1d935006fd98ea08e
  lexicon.json: e7fdcf1d5a107c80f9f631c55ae22a495bc3bdf5c615d7757abdba44e1202953
  perceptrons.npz: 0338897338dc406c1ea76ecac6c67883f69aa9caa208baf1b908af1278270097
  refiner.npz: 358bfc5b15f2a88e3f4d6065f469f1a8ad8dc87dcedc4a0b2c2eb37f4c491555
  seen.bin: fbfb00dcb4110736860da7217373cb37c5170120d4a7192c6de1b498af7d405b
  tagger.npz: 429f15c3b362173500ae2813b22fb68c66b575b9231abbaaa9f5a696af051741
  udpipe.model: c2d642b159e59134bcc37de0297f4f36a4b5976a0363e78779ac7899b690fd22
