format: 4
parser: covington
treebank: fi_tdt.current
tagger: own
training_data:
  sentences: 10925
  words: 99706
  licence: CC BY-SA 4.0
  credit: the makers of the treebanks that this file names
dev_scores:
  LAS: null
footprint:
  psegmor: 73400320
  raw: 82837504
provenance:
  built_by: scripts/build-models --device torch-cpu finnic
treebanks:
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
      sha256: c0d952f76c6e7d2a3a08407148152df3f20c2e2727a815f7111118367e8e3d8e
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
      sources:
      - name: fi/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/fi_tdt.current
          sha256: 6b4a6331fbb51ea4a58394a02b0fa1ccda1dac18b6979b7c4b16dc25722d765a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 871
        words: 13384
        weight: 1
        licence: CC BY-SA 4.0
        sha256: c9fb6cb4199a934b00709dbb9e5f19cc474730cf97c034810beeb2e40c41711e
      - name: fi/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/fi_tdt.current
          sha256: 6b4a6331fbb51ea4a58394a02b0fa1ccda1dac18b6979b7c4b16dc25722d765a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1185
        words: 13189
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 28a62dff863978954c0ba639af8230c9df6990a78976e2bbda06ebf0f8018e06
      - name: fi/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/fi_tdt.current
          sha256: 6b4a6331fbb51ea4a58394a02b0fa1ccda1dac18b6979b7c4b16dc25722d765a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1423
        words: 25476
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 828ea50491233ef269420ce4ce086e25e478b53e1728eea1db22e4891eefada7
      - name: fi/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/fi_tdt.current
          sha256: 6b4a6331fbb51ea4a58394a02b0fa1ccda1dac18b6979b7c4b16dc25722d765a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 1820
        words: 27392
        weight: 1
        licence: CC BY-SA 3.0
        sha256: f1f2ece0cf678fafd010c9c3d41122d63d4378ea1e72d2ee7c82a4b585f4678b
      - name: fi/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/fi_tdt.current
          sha256: 6b4a6331fbb51ea4a58394a02b0fa1ccda1dac18b6979b7c4b16dc25722d765a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3651
        words: 28881
        weight: 1
        licence: CC0 1.0
        sha256: 620e89e01782905c42d2cbe875536a1061494a7da62e239bebf1a5a5fb5e3ec8
      - name: fi/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/fi_tdt.current
          sha256: 6b4a6331fbb51ea4a58394a02b0fa1ccda1dac18b6979b7c4b16dc25722d765a
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 23859
        words: 146897
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 2252de54f96d286fdae1d713dda527731674c2d37acd95d0e0100f0074df12a8
    dev_scores:
      LAS: 79.54
      UAS: 83.4
      UPOS: 95.09
      words: 1813
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 82837504
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fi_tdt.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.75
          - 97.28
          contractions:
          - 0.0
          - 0.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 98.93
          - 98.93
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
      sha256: 8161fbf588dd72315d627d29065e4b7f540c02d3021fb618b4be39e2f8cd51c9
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
      sources:
      - name: fi/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/fi
          sha256: c7d3058204f5116476e3f2b1841fbf94b978457001846885d22ed1b30abec3ef
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 208
        words: 3151
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 2100fc12071ca34f8d18994d1ecebd2ebe51100d9fb45294556c942cfc91a36d
      - name: fi/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/fi
          sha256: c7d3058204f5116476e3f2b1841fbf94b978457001846885d22ed1b30abec3ef
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 282
        words: 2951
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 6c10b1d6dfb11b0b83c05698368e257b86a7d42c362123d8d35d84d26394b8b9
      - name: fi/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/fi
          sha256: c7d3058204f5116476e3f2b1841fbf94b978457001846885d22ed1b30abec3ef
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 339
        words: 6438
        weight: 1
        licence: CC BY-SA 4.0
        sha256: d00db48571b23a40d819357cd198dbed5f227762e5fa3a130bf2c52a47dcdea7
      - name: fi/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/fi
          sha256: c7d3058204f5116476e3f2b1841fbf94b978457001846885d22ed1b30abec3ef
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 433
        words: 6486
        weight: 1
        licence: CC BY-SA 3.0
        sha256: e71b358168d67dc4be084815cdb7680a9abe9aa1dd821a48fb535057b79831fe
      - name: fi/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/fi
          sha256: c7d3058204f5116476e3f2b1841fbf94b978457001846885d22ed1b30abec3ef
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 870
        words: 6988
        weight: 1
        licence: CC0 1.0
        sha256: f29797f3d8f82e5e196f1a60b02827e65c928661165feafce0a3794b31209ae6
      - name: fi/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/fi
          sha256: c7d3058204f5116476e3f2b1841fbf94b978457001846885d22ed1b30abec3ef
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 5681
        words: 34684
        weight: 1
        licence: CC BY 2.0 FR
        sha256: 0b95cf634c0e30afffd201c626e277b77ca2ef1c8ad1d977bb14f5b3b6b29f7b
    dev_scores:
      LAS: 79.0
      UAS: 82.8
      UPOS: 94.68
      words: 1843
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 82837504
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fi with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 97.32
          - 97.32
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.43
          - 99.43
  fi_ftb.current:
    treebank: fi_ftb
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 1666
      words: 14129
      licence: CC BY-SA 4.0
      credit: UD_Finnish-FTB of UD 2.18, by Piitulainen, Jussi; Nurmi, Hanna; Rueter, Jack
      parts:
      - dev
      sha256: d62131c45c923f143162044ff814031d43164e9dfab168ffb259caccdc1d407b
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
    dev_scores:
      LAS: 75.97
      UAS: 80.98
      UPOS: 90.68
      words: 1577
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 82837504
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fi_ftb.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 95.31
          - 96.04
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  fi_ftb:
    treebank: fi_ftb
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 1666
      words: 14127
      licence: CC BY-SA 4.0
      credit: UD_Finnish-FTB of UD 2.0, by Piitulainen, Jussi; Nurmi, Hanna
      parts:
      - dev
      sha256: 85391cbde5e47e1e553a579a9846fef8d128ac4bd39e32405dcebd51f6914f48
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
      sources:
      - name: fi/flores200
        credit: FLORES-200, NLLB Team 2022 (Meta); Wikinews, Wikivoyage and Wikibooks contributors
        teacher:
          model: best/fi_ftb
          sha256: 10b64f2880f6afef8c955dc087d2658e405312478746005b34741a37ec855156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 125
        words: 2011
        weight: 1
        licence: CC BY-SA 4.0
        sha256: ca2584c0369d9213ca72721b0d4bb0d3520d247b1d3c4d888057f7acc3b09867
      - name: fi/gnome-help
        credit: GNOME Documentation Project and its translators
        teacher:
          model: best/fi_ftb
          sha256: 10b64f2880f6afef8c955dc087d2658e405312478746005b34741a37ec855156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 170
        words: 1820
        weight: 1
        licence: CC BY-SA 3.0
        sha256: f6b6a4152c4e18816b17818db1d0b6ef228b97d02d382e19c31f69d4bfba381a
      - name: fi/ntrex
        credit: NTREX-128, Federmann, Kocmi and Xin 2022 (Microsoft)
        teacher:
          model: best/fi_ftb
          sha256: 10b64f2880f6afef8c955dc087d2658e405312478746005b34741a37ec855156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 204
        words: 3778
        weight: 1
        licence: CC BY-SA 4.0
        sha256: 06bf6a1fbe9ef24184d42edf9f186b200427e3ace81426eae0e0309905106faf
      - name: fi/tydiqa-wikipedia
        credit: passages of TyDi QA, Clark et al. 2020; Wikipedia contributors
        teacher:
          model: best/fi_ftb
          sha256: 10b64f2880f6afef8c955dc087d2658e405312478746005b34741a37ec855156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 261
        words: 4069
        weight: 1
        licence: CC BY-SA 3.0
        sha256: 22f9b356cf4f9e2a3f45306be681bf8f8d9205a77d0bff2bd6594da82805c00e
      - name: fi/commonvoice
        credit: Mozilla Common Voice contributors
        teacher:
          model: best/fi_ftb
          sha256: 10b64f2880f6afef8c955dc087d2658e405312478746005b34741a37ec855156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 522
        words: 4154
        weight: 1
        licence: CC0 1.0
        sha256: 7af3f4f2714a78f2a9d20d6492a32a10d9cb7b3f49c9d7e8fc91faffc5785c72
      - name: fi/tatoeba
        credit: Tatoeba contributors (tatoeba.org), via the Tatoeba Challenge, Tiedemann 2020
        teacher:
          model: best/fi_ftb
          sha256: 10b64f2880f6afef8c955dc087d2658e405312478746005b34741a37ec855156
          licence: CC BY-SA 4.0
          credit: the makers of the treebanks that this file names
        role: model-labelled
        sentences: 3409
        words: 21162
        weight: 1
        licence: CC BY 2.0 FR
        sha256: c968d643a38a64959592b1f4eb77044804343f2f37c49bd4a619e947e81ea2cd
    dev_scores:
      LAS: 78.69
      UAS: 83.29
      UPOS: 91.36
      words: 1586
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 82837504
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on fi_ftb with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 94.09
          - 96.3
          contractions:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  sme_giella.current:
    treebank: sme_giella
    conventions: current
    scripts:
    - Latin
    training_data:
      sentences: 2089
      words: 15095
      licence: CC BY-SA 4.0
      credit: UD_North_Sami-Giella of UD 2.17, by Trosterud, Trond; Antonsen, Lene; Tyers, Francis
      parts:
      - train
      sha256: 6d8b930d8746413b2b5dd57fe954022a83f12925060c7066bf16d858c54b0838
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
    dev_scores:
      LAS: 59.61
      UAS: 67.12
      UPOS: 86.4
      words: 1691
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 82837504
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sme_giella.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
  sme:
    treebank: sme
    conventions: '2017'
    scripts:
    - Latin
    training_data:
      sentences: 2109
      words: 15242
      licence: CC BY-SA 4.0
      credit: UD_North_Sami-Giella of UD 2.0, by Tyers, Francis; UD_North_Sami-Giella of UD 2.17, by Trosterud,
        Trond; Antonsen, Lene; Tyers, Francis
      parts:
      - sample
      - train
      sha256: ffe14aa2e70860489a893f8be226ca4d19edbae1de9e34f7553fb193ef84bb40
      dictionary:
        name: simplemma
        licence: CC BY-SA 4.0
        credit: 'simplemma (MIT; CC BY-SA 4.0): Adrien Barbaresi, from Wiktionary (through Kaikki), Wikidata, UniMorph,
          the Wikinflection corpus by Eleni Metheniti, and UD treebanks'
    dev_scores:
      LAS: 59.37
      UAS: 66.88
      UPOS: 86.46
      words: 1691
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 82837504
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on sme with spelling noise: 500 steps at size 24'
      second_stage:
        parts: []
        dev_f1_without_and_with:
          sentences:
          - 100.0
          - 100.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 100.0
          - 100.0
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
      sha256: 9ced2580171960b02b1715e1f56b3629c1bd72062472bc1a8c716ffae1c6ff70
    dev_scores:
      LAS: 68.77
      UAS: 78.18
      UPOS: 87.2
      words: 1031
      gold_tags: false
      measured_on: held-out sentences, gold words, predicted tags
    footprint:
      psegmor: 73400320
      raw: 82837504
    provenance:
      tokenizer: 'UDPipe''s GRU, trained on myv_jr.current with spelling noise: 500 steps at size 24'
      second_stage:
        parts:
        - sentences
        dev_f1_without_and_with:
          sentences:
          - 97.5
          - 97.93
          contractions:
          - 50.0
          - 50.0
      segmenter_rules:
        dev_f1_without_and_with:
          exceptions.json:
          - 99.85
          - 99.85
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
  max_vocabulary: 20000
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
  encoder.npz: dceaf323a2468fd62beca3d322ff50fe4c70a0912c8afde756aba2c41588d7e1
  fi.classes.npz: 9f59fb82d3f3ff8a75aa6519a0c3cf5031bd546b5aab53d5a3354a2ff9b80144
  fi.confidence.json: 6f31489dc41309fdb85dbd8041d33aa1a03aa1e95e85570bf947ce0fb9b36e3d
  fi.dictionary.json.xz: 4309664150ea99d9ccf7026d8f7f7ac67f234715d5a9b8d9b61559a06b00d7d0
  fi.exceptions.json: 384ed512fcb86b7362a468a0c11c17c686afd4b58c5b86c8358180c5a5c92e6e
  fi.labels.json.xz: 655dbac2f8f299c904411b79df05dc6e27f6682c59037e0ad7fca43ff052bf21
  fi.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fi.tags.json.xz: 52a47215e5741118341f0a1baa7c5ee884c064addd3065226cdbc62c3077f544
  fi.treebank.npz: 8e5788eb297e7d7a3b1f063082800ac9452daa427b6fdea7917fe22ffff30781
  fi.udpipe.model: d2eedbad681e29e3e61ee4d98a2765a883ad8aab3069276b27bfbac366a4a73e
  fi_ftb.classes.npz: 817427249872a93d5ad3373d5781514f78f0d0114bad9a963d1b04766b0cba83
  fi_ftb.confidence.json: df0cbb59020979f5ac86126c6cb9df092525ed82a58bc2f0e70d4bf0348d7666
  fi_ftb.current.classes.npz: dfc7aaeb56a5d55780b6dc411b21e9ccde452632870117205fcc90d6c9182f2a
  fi_ftb.current.confidence.json: 9db7ef14984848864790c52afeb879ca8875e7b5308e20fa665be18df2824697
  fi_ftb.current.dictionary.json.xz: b2fcee8e74999a2777b2e49604ccebb6363b0aade27d95e2883c919c2ffa9d3d
  fi_ftb.current.exceptions.json: 214a4be1b03c8c90d8bb86e7084c71887986fbb248346aeff6c4cd90f9b8780f
  fi_ftb.current.labels.json.xz: 389f7e11f874d6b6f779cca71ecb69e60a5db69b5418cdfc4c9c6b27cae18394
  fi_ftb.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fi_ftb.current.refiner.json.xz: 15fb777d2dc636f80b1515275194aa41233aee885dbc6d9dc1190440d6717420
  fi_ftb.current.spacing.json: 8cbc2e7b136f8e43be160d11d402e21b0288778e9605077caa10dcdfaf6cf836
  fi_ftb.current.tags.json.xz: af39be9b8bba4e033ee69413022537b2fce481f3af3649f64a449cee63ff4e30
  fi_ftb.current.treebank.npz: 782fd40501598071e26f781b49f666f1522595dfa51575c2ff67dc8215d9159b
  fi_ftb.current.udpipe.model: ec28dc79bbe565b94c21eb422291937e63825b21e37b4cdab604b40109dce258
  fi_ftb.dictionary.json.xz: c50154ac5a95e7cad1114a95168dc15f7d1ba7f68c4f26f0f2030ca676d861fd
  fi_ftb.exceptions.json: a59c2c62ea70ebc2fa1bebcfaca863dfc47d9513f122055c4f4454821d8f3f16
  fi_ftb.labels.json.xz: be775365f327786a955f830f7cdd68d53042dae676f8357d4bd728663178cc55
  fi_ftb.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fi_ftb.refiner.json.xz: 5533d40d10be38833b700ebd4027ab2065d4ac53bdb10b535af8806c6b959ee6
  fi_ftb.spacing.json: 8cbc2e7b136f8e43be160d11d402e21b0288778e9605077caa10dcdfaf6cf836
  fi_ftb.tags.json.xz: 56d89a22121a96a7434c24e99193a9cef35366bebf756e9d1bb86397febf424e
  fi_ftb.treebank.npz: 21a3b6094bdc4195253cd11ea3c72db2de506a8e6ab5c29e3baef5b50cf7d317
  fi_ftb.udpipe.model: 1f1d680bc3cb0a34eae09f345742c501224cc1b2f12f6a5970ef5dab461c5dcc
  fi_tdt.current.classes.npz: 7909dbf2e57b813bae8c85d08f7d371a806574bcd7094585ab1b99df578798ad
  fi_tdt.current.confidence.json: 67a3cc68da3d6ddcecb5de22792dd531259b0e7d240f8fd6044328498efa2331
  fi_tdt.current.dictionary.json.xz: cc9aeefcb9651a08f9208792cd4b80055f8f498ee9f0a7daa264513d4c708698
  fi_tdt.current.exceptions.json: 79e6eb1c1c3bdd93cdefe3c1c2b11a41e0519f23bf94e041b5fbd895bd1c357c
  fi_tdt.current.labels.json.xz: cc2e7a3c9b605e0ccf6b5b041cf5e458271318234cf58d78bfd1b4d9eb9712f3
  fi_tdt.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  fi_tdt.current.refiner.json.xz: f59f139d0bbd73b8902214772c9b7ad8d2758a330dadbd4c9c94cc3ac6275cf5
  fi_tdt.current.tags.json.xz: 508e1d2467f9d7cf670d7e70eebb165beebf6f717fb95ec3d2478b0a053dac7e
  fi_tdt.current.treebank.npz: 391788e6d2fdf0b5c77f68108c3887fc475bfe39d271896f0251868e8b5b913b
  fi_tdt.current.udpipe.model: 17c20c70704eb9d90d9bac090836d5e10ad62e1558933d2c7d5c1b0b8210f9c7
  lexicon.json.xz: 195ce777af1fa5f9b1e6639a0f2f30b8b053bf17c7bee459b42db6595596eae0
  myv_jr.current.classes.npz: 9df267db555e13600c9ab49fca2810618b489a030be3ce9d918178cfad43e910
  myv_jr.current.confidence.json: 8a643d63985e03504696e5d2eeffb4edc6e0ccdccf0e076564c1644d7f649003
  myv_jr.current.exceptions.json: f4e7d0db0306e66bd2a67a7e67b5fb810c6e1145f5b1a6ed5bca192e24c284d8
  myv_jr.current.labels.json.xz: 0888788efe4867132bd288dac1d51ba54c3b8e49579cbe09ac9ab680375fa630
  myv_jr.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  myv_jr.current.refiner.json.xz: cbe4e4e3f26fd27562261ea6dc85c329326dcc71811823241c51e1e5cdf4784a
  myv_jr.current.tags.json.xz: 74d97a5bdcfe431fe2101cbdf6a61f63456fa510dbeecf29d850b6ee92e38e17
  myv_jr.current.treebank.npz: d82909974f000acaf7b1a2e55e230c01825e42eb7d94ba3557b869aad0a5be32
  myv_jr.current.udpipe.model: 32b257c517073c78b001bbb48c00cc45b56856061bb0c124e15bd2d08ff28f27
  perceptrons.npz: f17e0d413a5ab6f0083406c8f3f3e49dd79dedc30c504599c289a9bd08148c3b
  refiner.npz: 92eaf24ab3e7167b8c0d273327ab7341093423796d98b40e6f1b25725f66bcee
  seen.bin: 598b2f622d3ccee56a5a49b0da3ca2d2dba57fc7f6345cba26ebe0c671900c30
  sme.classes.npz: 970689104c73adb7802d119bb42dea0760f91d55881b49e3a0170d5446bd66ba
  sme.confidence.json: 2c0199baef58f42ac3aa616872bc08d6ce4fe14c723bb35ab504407d2b2e2664
  sme.dictionary.json.xz: 8ad0ae6cf977f3608ac80c951077e2271812e0c07bf731c266fbe47d348b389a
  sme.exceptions.json: be9434204a71d7b049a62e8fb95ec3ff70b1a668e488993682c3b9065cd047ca
  sme.labels.json.xz: 7955940d4c6ec236e15ccde480912355387e7592084fce130bac6713ccadae2e
  sme.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sme.tags.json.xz: 78e7265bbe306b6959774c3eca682fbb5f6d912a230de500a88c2049597ba1ca
  sme.treebank.npz: 26f109a519cb94fddde6d8e28445c56f4855b872c1ad0de670d7b6e02f01588c
  sme.udpipe.model: 22bc72d4cf32dab43a98960f05957cfeb9dfa005765fa871e3c40601059165b0
  sme_giella.current.classes.npz: 2fd9f0ca2920325603941825462ba70212c77ddf401997d23b48e3f8875a2632
  sme_giella.current.confidence.json: 790f29fb9a4860534f02c3aaa4b8396597775091a79aaf8cace663ec7e920b8e
  sme_giella.current.dictionary.json.xz: 8ad0ae6cf977f3608ac80c951077e2271812e0c07bf731c266fbe47d348b389a
  sme_giella.current.exceptions.json: 7052eb6f881ad6f6168b709286d35da00da5b91e15c6a00fff790ffcb3431c6a
  sme_giella.current.labels.json.xz: 710ee46b5efa2e7c317468760a65b0459f4ecd678fdf2650d118bfe884f005ef
  sme_giella.current.marks.json: cd6832a7eede931f4a8c1de1c2f6dd42e986f94488a1a387a1ddb82da8a3cb32
  sme_giella.current.tags.json.xz: d90f996de0bb70179f9f2acaa9bd3e2c0bddc145427800ac0676014a1061759a
  sme_giella.current.treebank.npz: eacd99ab6a778203a9a4922fd880fa459037a5e19f277306ca99208eea60c69e
  sme_giella.current.udpipe.model: 480085034b9a1ab8998d908eb505492e339a8a4f8af6f197380147a8969bd2b2
  tagger.npz: aba1aa15be003cfe72d7cbfc0e943cfe8d826ef9d2a812458762f69e7578fe5f
