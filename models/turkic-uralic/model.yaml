format: 3
parser: covington
treebank: fi
tagger: own
training_data:
  sentences: 22417
  words: 226443
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores: {}
footprint:
  psegmor: 74448896
  raw: 93323264
provenance:
  built_by: scripts/build-models --device torch-cpu turkic-uralic
  networks: tagger, parser and second stage trained in PyTorch, on all the data named here
treebanks:
  fi:
    treebank: fi
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1151
      words: 15924
      licence: CC BY-SA 4.0
      credit: UD_Finnish-TDT of UD 2.0, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Missilä, Anna; Ojala,
        Stina; Pyysalo, Sampo
      parts:
      - dev
      sha256: 44afd95b5cf7a8738d3c837cf40bb01677f99aa5efb5803c0d26a8262f2a6093
    dev_scores:
      LAS: 64.19
      UAS: 70.92
      UPOS: 91.16
      words: 1843
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on fi with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.49
          - 96.95
  fi_ftb:
    treebank: fi_ftb
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1666
      words: 14127
      licence: CC BY 4.0
      credit: UD_Finnish-FTB of UD 2.0, by Piitulainen, Jussi; Nurmi, Hanna
      parts:
      - dev
      sha256: b37987bc69201c9ca838d9114013ce080d081f5fc891df973c5554049add09b6
    dev_scores:
      LAS: 70.37
      UAS: 76.8
      UPOS: 86.57
      words: 1586
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on fi_ftb with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.59
          - 95.78
          contractions:
          - 100.0
          - 100.0
  bxr:
    treebank: bxr
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 19
      words: 153
      licence: CC BY-SA 4.0
      credit: UD_Buryat-BDT of UD 2.0, by Badmaeva, Elena; Tyers, Francis
      parts:
      - sample
      sha256: b9bb85da68d38cf886d7a6827d10b7187bf194dfe829fdb87802e7c9dc29c233
    dev_scores:
      LAS: null
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ky_ktmu.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
  kk:
    treebank: kk
    conventions: '2017'
    scripts:
    - Cyrillic
    training_data:
      sentences: 31
      words: 529
      licence: CC BY-SA 4.0
      credit: UD_Kazakh-KTB of UD 2.0, by Makazhanov, Aibek; Washington, Jonathan North; Tyers, Francis
      parts:
      - train
      sha256: 75aaf097acfd6d0595f3b5ea228834c9e3c3ee5284653d0ed0ab4478d5bef53d
    dev_scores:
      LAS: null
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ky_ktmu.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        - contractions
  ug:
    treebank: ug
    conventions: '2017'
    scripts:
    - Arabic
    training_data:
      sentences: 2389
      words: 28566
      licence: CC BY-SA 4.0
      credit: UD_Uyghur-UDT of UD 2.0, by Eli, Marhaba; Zeman, Daniel; UD_Uyghur-UDT of UD 2.18, by Eli, Marhaba;
        Zeman, Daniel; Tyers, Francis
      parts:
      - dev
      - train
      sha256: 7c105eadab907394dcae4628e471cdd42dc6c5446cc9f23ca2fdb0a56a727b6e
    dev_scores:
      LAS: 68.89
      UAS: 81.41
      UPOS: 91.72
      words: 2996
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ug with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.83
          - 94.95
  fi_ftb.current:
    treebank: fi_ftb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1666
      words: 14129
      licence: CC BY 4.0
      credit: UD_Finnish-FTB of UD 2.18, by Piitulainen, Jussi; Nurmi, Hanna; Rueter, Jack
      parts:
      - dev
      sha256: 673666bd4803345a27398302c4e79806457e3bab288b806f72b83c47a678f80a
    dev_scores:
      LAS: 66.9
      UAS: 74.7
      UPOS: 86.43
      words: 1577
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on fi_ftb.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.06
          - 95.76
          contractions:
          - 100.0
          - 100.0
  fi_tdt.current:
    treebank: fi_tdt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1151
      words: 15941
      licence: CC BY-SA 4.0
      credit: UD_Finnish-TDT of UD 2.16, by Ginter, Filip; Kanerva, Jenna; Laippala, Veronika; Miekka, Niko; Missilä,
        Anna; Ojala, Stina; Pyysalo, Sampo
      parts:
      - dev
      sha256: 65016b90fbbe5c1d1d370916824559e9305e84eda9fb019bc6381c45e92003f0
    dev_scores:
      LAS: 64.7
      UAS: 71.32
      UPOS: 91.29
      words: 1813
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on fi_tdt.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.06
          - 96.53
          contractions:
          - 0.0
          - 0.0
  myv_jr.current:
    treebank: myv_jr
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 1093
      words: 9248
      licence: CC BY-SA 4.0
      credit: UD_Erzya-JR of UD 2.17, by Rueter, Jack; Tyers, Francis; Klementieva, Elena; Erina, Olga; Riabov,
        Ivan
      parts:
      - train
      sha256: de432479c99c04e6389952b5fbb189c87f03f71f5a718b96b83a23fa8fa09623
    dev_scores:
      LAS: 67.41
      UAS: 76.62
      UPOS: 88.94
      words: 1031
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on myv_jr.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.07
          - 98.72
          contractions:
          - 50.0
          - 50.0
  ky_ktmu.current:
    treebank: ky_ktmu
    conventions: current
    scripts:
    - Cyrillic
    training_data:
      sentences: 1033
      words: 9810
      licence: CC BY-SA 4.0
      credit: UD_Kyrgyz-KTMU of UD 2.16, by Benli, İbrahim
      parts:
      - train
      sha256: f070dbc74a585357f6c40a6cfe48298fae9c02d3cd6df2f79fe557b8358ff03d
    dev_scores:
      LAS: 69.71
      UAS: 81.92
      UPOS: 88.79
      words: 1195
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ky_ktmu.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.49
          - 98.91
  tr_atis.current:
    treebank: tr_atis
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 4452
      words: 38023
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Atis of UD 2.16, by Köse, Mehmet; Yıldız, Olcay Taner
      parts:
      - train
      - dev
      sha256: 10b0f6e8e924de77e33d312a835fed4009fe97d44ff5df45e8a974e37af45812
    dev_scores:
      LAS: 90.95
      UAS: 92.78
      UPOS: 97.5
      words: 3004
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on tr_atis.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 91.08
          - 95.72
  tr_boun.current:
    treebank: tr_boun
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 874
      words: 11040
      licence: CC BY-SA 4.0
      credit: UD_Turkish-BOUN of UD 2.18, by Marşan, Büşra; Akkurt, Furkan; Türk, Utku; Atmaca, Furkan; Özateş,
        Şaziye Betül; Berk, Gözde; Bedir, Seyyit Talha; Köksal, Abdullatif; Öztürk Başaran, Balkız; Güngör, Tunga;
        Özgür, Arzucan
      parts:
      - dev
      sha256: 9bdb36cef370a80413d4ff5df81406cefbae1bdf9e56202bed56b2914c6cbb1b
    dev_scores:
      LAS: 59.64
      UAS: 69.04
      UPOS: 88.74
      words: 1234
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on tr_boun.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 92.39
          - 94.12
          contractions:
          - 43.9
          - 43.9
  tr_framenet.current:
    treebank: tr_framenet
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2183
      words: 15521
      licence: CC BY-SA 4.0
      credit: UD_Turkish-FrameNet of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
        Kuyrukçu, Oğuzhan; Arıcan, Bilge Nas; Sanıyar, Ezgi; Kara, Neslihan; Özçelik, Merve
      parts:
      - train
      - dev
      sha256: 7b4e97add8395bb7d0153a640ede4466bb3cbbb867aa6bd97a1b56e128381386
    dev_scores:
      LAS: 78.28
      UAS: 90.68
      UPOS: 93.49
      words: 1782
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on tr_framenet.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 99.42
          - 99.62
  tr_kenet.current:
    treebank: tr_kenet
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1431
      words: 15474
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Kenet of UD 2.16, by Kuzgun, Aslı; Cesur, Neslihan; Yıldız, Olcay Taner; Kuyrukçu, Oğuzhan;
        Yenice, Arife Betül; Arıcan, Bilge Nas; Sanıyar, Ezgi
      parts:
      - dev
      sha256: d9e9cb67a1c46a1b3f97ea82d2eac4c369139fbf45aeb5ca7857c5f2ec58c46a
    dev_scores:
      LAS: 69.41
      UAS: 85.16
      UPOS: 89.43
      words: 1759
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on tr_kenet.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 86.05
          - 93.07
  tr_penn.current:
    treebank: tr_penn
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 559
      words: 6185
      licence: CC BY-SA 4.0
      credit: UD_Turkish-Penn of UD 2.17, by Cesur, Neslihan; Kuzgun, Aslı; Yıldız, Olcay Taner; Marşan, Büşra;
        Kara, Neslihan; Arıcan, Bilge Nas; Özçelik, Merve; Aslan, Deniz Baran
      parts:
      - dev
      sha256: d6235cf96fa55810d1a4bef57a7b53f08e7fb67a0c2de357c6b6015643b9395d
    dev_scores:
      LAS: 73.42
      UAS: 83.68
      UPOS: 94.66
      words: 711
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on tr_penn.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 93.88
          - 93.88
  ug_udt.current:
    treebank: ug_udt
    conventions: current
    scripts:
    - Arabic
    training_data:
      sentences: 2289
      words: 26904
      licence: CC BY-SA 4.0
      credit: UD_Uyghur-UDT of UD 2.18, by Eli, Marhaba; Zeman, Daniel; Tyers, Francis
      parts:
      - train
      - dev
      sha256: 852f8620ee7ec291059680724e26ac249634b42c0cea220d2cfdeb3f9b55e71b
    dev_scores:
      LAS: 68.89
      UAS: 81.41
      UPOS: 91.69
      words: 2996
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on ug_udt.current with spelling noise in PyTorch, for 400 steps at size 24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 91.57
          - 94.92
  uz_uzudt.current:
    treebank: uz_uzudt
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 430
      words: 4869
      licence: CC BY-SA 4.0
      credit: UD_Uzbek-UzUDT of UD 2.17, by Matlatipov, Sanatbek; Kuriyozov, Elmurod
      parts:
      - train
      sha256: 92475ae23caa452a359167ddfd4144decd57dc5a6315069af815ac95506553c1
    dev_scores:
      LAS: 60.47
      UAS: 72.63
      UPOS: 85.69
      words: 559
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 74448896
      raw: 93323264
    provenance:
      tokenizer: UDPipe's GRU, trained on uz_uzudt.current with spelling noise in PyTorch, for 400 steps at size
        24
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 90.91
          - 93.88
settings:
  preset: default
  epochs: 7
  kept_epoch: 7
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
  second_stage_epochs: 4
seed: 1
files:
  bxr.classes.npz: c08ccce821150299ceeece47a594a3c7797ad177df1ae4608cc0f8abd5c8a075
  bxr.exceptions.json: 5c250277cd5b1a681b4a4524b73dfd96633805f268d9617267373c5eed3430ea
  bxr.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  bxr.refiner.json.xz: 477f973a1016228f5d253b3266f08eead1a925a7ea163917708c8166530ff071
  bxr.tags.json.xz: 57e885deea258000185e59eb251492b9cdd89fd0d4b556e35fca4e20a2ed19b9
  bxr.treebank.npz: da01bf922fae6a74b54db6ba501e494ee0e7839233f8af70be8a4ea51c0a9ada
  bxr.udpipe.model: e9cbffa635bd51b6a145a928acf99c3e932174c9172eee9d7d7ab11488928a3f
  encoder.npz: 8ef11dfe5af6a55bf039c3aed02a2739915a91fcd089776a97c0238a263548da
  fi.classes.npz: 8ffc3b875a67889f66c19b02ef927e2551659943a6af7f6c41b64ec47ad1daac
  fi.confidence.json: 7d4b88b5f4910e7ca39a27692af185296b3ebcbc648fc2833b6393bc33088831
  fi.exceptions.json: db3bf7f57eff7c4893c302a7f3a7b277324ccaa223ba8f9ccc9baf64450dc23c
  fi.labels.json.xz: 655dbac2f8f299c904411b79df05dc6e27f6682c59037e0ad7fca43ff052bf21
  fi.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fi.refiner.json.xz: c89d29412d1485341127719fab7b59022be827ea8b6427fc7152b1d9a97a9995
  fi.tags.json.xz: 372deffeff62e8dcba7911e1ec332fc088b86995790cdc68773e41489e1835ed
  fi.treebank.npz: d17db9b2349128f9f26643a8fbee6278c7345f60cf72d4697aa4a64b233f0df3
  fi.udpipe.model: 983d759b594261f0cf9242f7b5b452c61bcafc388fc2b3ee97b5461e0abcc7fd
  fi_ftb.classes.npz: ffd29e66fc71b237149ed44e7928d01506b23e56edc5641e4f7cfd38b1e63e27
  fi_ftb.confidence.json: 22744f44ae6633c11edfc6e70286d95f1ee9cccf0a30e260cccb4581457b4b61
  fi_ftb.current.classes.npz: 76622bbfe99799dfa5d3f1bc951eaa231b5a627f552e2e6ca56802ffdf2d4e57
  fi_ftb.current.confidence.json: d83e93b0f8c1c5e6cde1f2a54476ffc224b21a2a641aeafb68c2258dd97241c4
  fi_ftb.current.exceptions.json: 214a4be1b03c8c90d8bb86e7084c71887986fbb248346aeff6c4cd90f9b8780f
  fi_ftb.current.labels.json.xz: 389f7e11f874d6b6f779cca71ecb69e60a5db69b5418cdfc4c9c6b27cae18394
  fi_ftb.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fi_ftb.current.refiner.json.xz: 7479c7a9c9b27731d89ad52f106a00d3da84c51efc60ed2cce68f575eac6cf5b
  fi_ftb.current.spacing.json: 8cbc2e7b136f8e43be160d11d402e21b0288778e9605077caa10dcdfaf6cf836
  fi_ftb.current.tags.json.xz: ea4f0fdf40fbce0d07f899c45cfe4a993558138435af2b4d52f017d95fdd15f8
  fi_ftb.current.treebank.npz: 17c873fd857af6681839a2364933814ea9c2ff18f9ae8373124b286f71192315
  fi_ftb.current.udpipe.model: 5a9d9f8c05d52d86e1f87e174982530df00dff2a4d4846df8bd276b81b07cf8c
  fi_ftb.exceptions.json: a59c2c62ea70ebc2fa1bebcfaca863dfc47d9513f122055c4f4454821d8f3f16
  fi_ftb.labels.json.xz: be775365f327786a955f830f7cdd68d53042dae676f8357d4bd728663178cc55
  fi_ftb.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fi_ftb.refiner.json.xz: 5000369cbedcd2802d498056d6a7f32c7ae30d473fa866b258b91eaa2ec4deca
  fi_ftb.spacing.json: 8cbc2e7b136f8e43be160d11d402e21b0288778e9605077caa10dcdfaf6cf836
  fi_ftb.tags.json.xz: d5301909cbab253313eb4840061c2fce625883f0df9d70a951c9f5578794542b
  fi_ftb.treebank.npz: 9020ae1fc204ca1035b732efe8708d44b0b2803b5cbc49fa5b3e03074737eb33
  fi_ftb.udpipe.model: 75c7efaafbed5b01caab51645d50923411483fc85b7ce8ecd0267ddaaaef47ba
  fi_tdt.current.classes.npz: f0ec2b9e16313f556ec242e5465ea5df28bdbda09628623f44db3e315e098cf8
  fi_tdt.current.confidence.json: 60e49463ecaa90b63b617188dae62aae98ac3f112f7c6bf93f55fb4fb857bd4f
  fi_tdt.current.exceptions.json: 79e6eb1c1c3bdd93cdefe3c1c2b11a41e0519f23bf94e041b5fbd895bd1c357c
  fi_tdt.current.labels.json.xz: cc2e7a3c9b605e0ccf6b5b041cf5e458271318234cf58d78bfd1b4d9eb9712f3
  fi_tdt.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  fi_tdt.current.refiner.json.xz: 17ba535dd77a3f01f6faac869b93075383366918268a79f8fb9d1e7ac50c3259
  fi_tdt.current.tags.json.xz: fb5cd8d40b92d28a02907d2d68ed40a8f49150c48f133940e02dbd4bfc9abde0
  fi_tdt.current.treebank.npz: 55d0d17c3625e985aa5b51de4d63b87375e2ff657d1af1219b0afc606feebf75
  fi_tdt.current.udpipe.model: d9629d244608c5331a3084baceeb172bc6b2d118bf28de63eeb67bfa0aa0afb0
  kk.classes.npz: 1ebfd736d2863ea8bcd61de9af9fbb8e611944b4dc02694db7b968dd977e73e2
  kk.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  kk.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  kk.refiner.json.xz: 4bd15ab124744c2e8333e877fc98b00e194c81b0d73b0acb1414f3e76fa379ff
  kk.tags.json.xz: ac7893de334ed3283db3fce26a67b5af2442d04e4607016658557c1a1ffafa6b
  kk.treebank.npz: 671bceb6a2b9987fd5a24db08fead9a55123a5e461456ffec6cd94077179aea3
  kk.udpipe.model: e9cbffa635bd51b6a145a928acf99c3e932174c9172eee9d7d7ab11488928a3f
  ky_ktmu.current.classes.npz: 74688e82e52c6a80e33e52bb72be2d5eb0fbc7cc924d1e01d0fd43439c9eb735
  ky_ktmu.current.confidence.json: adebe07d50b6a2c014cff7b3e8b35fc72f03f4e1bec3fd9e0b1834d1c8165bc3
  ky_ktmu.current.exceptions.json: 7f1ab59c0365cb12fbd3e7644a84f58d5a337fe2bf97efc7c41f0c4b08366bdc
  ky_ktmu.current.labels.json.xz: 94e18b311b583c300d9aebc6f3773dd48e34455b69f8e2d1ff000f2642db10f3
  ky_ktmu.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  ky_ktmu.current.refiner.json.xz: d79f81adaa747bffb9026edb3680db9b334cb06e5f5ed2e3193346b3b2bfa972
  ky_ktmu.current.tags.json.xz: 09d21aa1c4c4ebddbb35160173ac446de942f8bb21cbd96904f3658dc43317f6
  ky_ktmu.current.treebank.npz: df2edcb79f6925a5b0b7984b06f12b33761678d708abeeeca80296d8f3df3407
  ky_ktmu.current.udpipe.model: e9cbffa635bd51b6a145a928acf99c3e932174c9172eee9d7d7ab11488928a3f
  lexicon.json.xz: 959f88408516a1b3f47791407a868d58d1c01c093ee8bdd96395ef2a019b3f80
  myv_jr.current.classes.npz: 7cdbe6541d8a5b59fa68e4a3f5e66708f962e7ec80e2f61951868a87bc4d27a9
  myv_jr.current.confidence.json: be9bb6e090953f853361485c519703b80d6c0101b1a026692c9780029f20a590
  myv_jr.current.exceptions.json: f4e7d0db0306e66bd2a67a7e67b5fb810c6e1145f5b1a6ed5bca192e24c284d8
  myv_jr.current.labels.json.xz: 0888788efe4867132bd288dac1d51ba54c3b8e49579cbe09ac9ab680375fa630
  myv_jr.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  myv_jr.current.refiner.json.xz: 0f558eebb624f424fc2d0e166c99afe3bc50541beb0de7cf54a8585fd07c3529
  myv_jr.current.tags.json.xz: 84a219e005a0227675ad62a23c5fecc2690298597ace571e7d2a9880dfde84e3
  myv_jr.current.treebank.npz: 2a48ef0557a61920736c8ff803f1a08fa38924006c2329f87dc3c39bdf324068
  myv_jr.current.udpipe.model: a48c0c3598cf52ac40a7676532d372a3d8957efb922e9f69e77f7d1afd5a12ab
  perceptrons.npz: d92f410cc5349fc74a2a61618c9bd6e0ec3fe391bc6114c1553cde94e6135b27
  refiner.npz: 5dad44bff4049cf1d528a02188f898d7c6d4a9032901c125c108166c5fd8b63f
  seen.bin: 1323c3ef3f39d72840f024deeb72c0e42522398fac326b8d205d323c3a3823db
  tagger.npz: b8a25031504782ecac594d1fa7d1449db64a52aceb22c4286872b1e5e6338326
  tr_atis.current.classes.npz: 2ddb00bf38d5dbc0871fa0db4cae068247d8f3dba16ae1f41e0d4d7435daa15c
  tr_atis.current.confidence.json: f0faa5142494adc6f12bb124f1188fc3b310f1dadbecdb538e2e2b30181104ac
  tr_atis.current.exceptions.json: 6b3c74c487075e3a93fd5afc6cfa519e2446e3df9a3858c0d4566eda886235ee
  tr_atis.current.labels.json.xz: 4e767f69733103a358fe0bc334c8e8731d6c3758106f6efffd424d0c9dcbb367
  tr_atis.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  tr_atis.current.refiner.json.xz: 8bc71d0ea76bc3d259a1b9afec04ff413019202b2a2c5eade0a5af8adc2b1b43
  tr_atis.current.spacing.json: 86b2885f02f21a8b13ed2740928657a3c0a6a352765c1d61f689c241b66dd898
  tr_atis.current.tags.json.xz: 05acc588c99899f40a46c63ffb37997668fab339f76fc80e83e5438eb3322524
  tr_atis.current.treebank.npz: e73ab7098da499d5741955e96d8c611cd6ac1e08f639a7fed5228a1d5a3faf78
  tr_atis.current.udpipe.model: 31f1d555f65612d4a1fe338a0a70ede313e781d7cbb0a0e4a56dcd7b1928b0fe
  tr_boun.current.classes.npz: 7a194ad3ecb053ca4db3105b51078f2cbb44e8adb45c6c1547eb90107a666ab3
  tr_boun.current.confidence.json: 8a25cd9d5149d3490022a75d6e462fa9828786869cd034b180249a841de96639
  tr_boun.current.exceptions.json: 10596cf4cb396fe9166dcd6326ad4c44d7bf23f095913e61ed543605e1f17a51
  tr_boun.current.labels.json.xz: bd27e0ace0421797c400cd4607bc72a33a48979fdea111df55d830cb4c604f80
  tr_boun.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  tr_boun.current.refiner.json.xz: 9dc7e7efce0b25dd0f8d95f0dda13c285397c516cf0478a7c3dad57726b53dce
  tr_boun.current.tags.json.xz: 74074c1a0d1e11e756200de0d9a3edcab6ae888e9ee769a49e82de57bc3c9490
  tr_boun.current.treebank.npz: 53ca441539e417d5ee7423bf33ec2bab28a22f5336f65af0c4189eb1eccd3da4
  tr_boun.current.udpipe.model: 862d5c6489c768c51fcf9c3204663c759e1fe714ad098ca3b8b4622d04aba244
  tr_framenet.current.classes.npz: fc23dd7bfe5e3603156a80befa6991143290a32ba7e0a01351cf115fbb967e62
  tr_framenet.current.confidence.json: 2669208080c441a146f164aa38208514cf36cfc50e37cc56b9b00675f4d3c469
  tr_framenet.current.exceptions.json: eec82f8fc4b2fa8963b0cbe66a8d9a83afc48dfac1370318e2f25a2480343e84
  tr_framenet.current.labels.json.xz: b732d4638a1ce6b28d896c648bb88eea395b20ab14cfe4d29b14fc1ca0d6f2fd
  tr_framenet.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  tr_framenet.current.refiner.json.xz: e6c06eab5c6e43d3a0aa9d34d2ab7611a6e9f475405ba988dbe05195e3f358d4
  tr_framenet.current.spacing.json: 8d7f0e76ecc090b6be1c44795ef716e78b48fcbdf9a19b1bd4b07af3478032f9
  tr_framenet.current.tags.json.xz: cbb37509b4b8b3aeba91641b98e2dcf0f0d46c65a4aabb02da986a7835b23654
  tr_framenet.current.treebank.npz: de4bc7d46dbaf9f33d521ef61c5ff40d4ff14872d94a73ebbbe54f5db684f6c9
  tr_framenet.current.udpipe.model: fca343cd902408d70d2ca608e9da9b17d02585a8a388f8386e5465e1cafab953
  tr_kenet.current.classes.npz: 66071aec4c67608f0f0773b43db04394b71756bcadb3062855b71d322a8f9c7b
  tr_kenet.current.confidence.json: 073af9533ed2b413166ed6b9937b79bc95557786cc8f35303a26d2d1f4dcc51e
  tr_kenet.current.exceptions.json: 14954676a61d5bc4ed47729eab255365121e848b690c8395f08c706db49fb323
  tr_kenet.current.labels.json.xz: d2cd621e4889817f07bb296e8f2be744f119812da14708bddc7592035b9f58ae
  tr_kenet.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  tr_kenet.current.refiner.json.xz: 88be0164b61f0ed91fdf334a01a0266ba84b37b9a36614b35fdf1958acb99e52
  tr_kenet.current.spacing.json: 8d7f0e76ecc090b6be1c44795ef716e78b48fcbdf9a19b1bd4b07af3478032f9
  tr_kenet.current.tags.json.xz: 0799f93f301a69fc308853ecb9f5796ceba36372026343bbef0432aba4cc162a
  tr_kenet.current.treebank.npz: 4369a5b2ab44746fb8f67a3bd7e9604df54c6c67fa9d6463452186b44fe96338
  tr_kenet.current.udpipe.model: 5986636eba86ef1d907cff1785ca9ddb7007c7edd927709d61d1b6c9611f5a33
  tr_penn.current.classes.npz: c3cc9932ece15a7e315b5563901700b3e65209083693ba271c065962ab6d1824
  tr_penn.current.confidence.json: 4d3693c5c0a9a03589fb7ddb6dba9b2c7d4a28b4531a760a5a561c7feef80b22
  tr_penn.current.exceptions.json: 791df0fc796babbf5fcdef3032150c16ebe4843baee69b1c6200b3b41f9c9485
  tr_penn.current.labels.json.xz: eff170831f469eb6cb796303a7238d57ad3655b436b1db987d26620154c026a4
  tr_penn.current.marks.json: a7a82c92ba307b43f785c8683886e97cbf39c624f9a7306bf79545a40c81abaa
  tr_penn.current.spacing.json: 98a55b846036fd967fbd808d9de51521ed63b723453c815630656cc808271a89
  tr_penn.current.tags.json.xz: 396c3f384e535775d361169f7ee7bb166f11aeca2485a54b98b28984d39cd31a
  tr_penn.current.treebank.npz: 79cf19de707f2f53b70ee461a46efc989a18e3f42b4d55f2aaf361e04a85d11b
  tr_penn.current.udpipe.model: 27b5e03572900101a0ad5d8c820b2beb77eb3b324a755b3d65935fb9a7f3a343
  ug.classes.npz: 809ef5b4b9d22eaa4b674b1a37eb7efc503685a1d19df51c9ce3b3067431c807
  ug.confidence.json: 58ab769d36c8ce160e4560b8b3b9a4fea03433f34446cbda23cbcdcc12ff9204
  ug.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  ug.labels.json.xz: 2228b981496adfd3e88a3ff4415aae670d9cc6d5f7ba17938acbf077ca7857f5
  ug.marks.json: a7a82c92ba307b43f785c8683886e97cbf39c624f9a7306bf79545a40c81abaa
  ug.refiner.json.xz: bcb99dc674946e82e0b4286ee3933f8b0738fb7d5b18920d8208bc5a4c6ae423
  ug.tags.json.xz: c941a1a7c14eae20f0fbdcdcb224053de972a7772e32a466d739194513ca7fe6
  ug.treebank.npz: 10ff3903f2aca17023bf64445eee31dab792bfc9f04b5682fb3ad52ba6f08a27
  ug.udpipe.model: 03758770553f07dc1ab13f98afdcea9b313c88b9c5aa60ad063bf4069365c016
  ug_udt.current.classes.npz: 809ef5b4b9d22eaa4b674b1a37eb7efc503685a1d19df51c9ce3b3067431c807
  ug_udt.current.confidence.json: 8887a7bb5f98a73d13a1b06e4736e93e7f273d76cf40de5d8d0359e72d0e48ec
  ug_udt.current.exceptions.json: 603a244f85647870e263b96f538611121cbdcee650b25bd6ee2658f02b5c47e4
  ug_udt.current.labels.json.xz: 3bb3df92e02d767a801377325b59378edfdcadc49924fa3eee730c661b2e4b5d
  ug_udt.current.marks.json: a7a82c92ba307b43f785c8683886e97cbf39c624f9a7306bf79545a40c81abaa
  ug_udt.current.refiner.json.xz: 58912af7f429bd1e7e68ec8b560127758e4ca9646459880a5e29dfca6161bd9b
  ug_udt.current.tags.json.xz: e06c0f01cfac2714147af0d37b7fca5faeb159b70b7a55524aa4b25c386bef4c
  ug_udt.current.treebank.npz: 48fba8b1af6ec83454550625d7074f3925aee27664f3e7ca07572fc4c4ab3088
  ug_udt.current.udpipe.model: f6589c6e0fd5ff9aef54c033fcd49231bdc6f772cc119e3c6e829cef5432299f
  uz_uzudt.current.classes.npz: b65ebcfc6e8b493a596ba4d054aaff5d4e02b0a851e91fa2a912f3b7eafb66ce
  uz_uzudt.current.confidence.json: 3a3ec43db4374e73f13048b9d64106e2d66bcd41350adf9805ca6342b217a106
  uz_uzudt.current.exceptions.json: 42d91d74bfb4ba12580471ea24ec6c317077e1bbb82289a62a79b4ebdc253339
  uz_uzudt.current.marks.json: bb42cc10d8872c3cb39d201ef2b024ba8efb82f79c5bd05caf1dd798acc8ba3c
  uz_uzudt.current.refiner.json.xz: 8e1fc9582b9e39f3cd836fa26586cecb46d006f331be4fef14cedd8bb3ab5944
  uz_uzudt.current.spacing.json: 302f92098db8e3ccd4d5e474d6f35a73c7eb4d8c1173cd7dd90c38080ddb0d66
  uz_uzudt.current.tags.json.xz: 8769992ed5ed4056b71105dcf2049290a981c22d06f01274d291203e8a84e225
  uz_uzudt.current.treebank.npz: c97a907c981a8f7c52af388489cfc705ea043ce054c3331d4226ffffc7e00667
  uz_uzudt.current.udpipe.model: 234d5b0b1e8a71cbf1fc94d7ea01146d1b1784d311c8295b101b401b8d066c39
