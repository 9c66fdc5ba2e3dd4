# The members of 0.2's shipped folders, each default first. A routing table may name them by these folders, wherever they are now.
agglutinative-2017: [hu, et, eu, ko, tr]
asian-2017: [id, he, ja, ur, zh]
balto-slavic: [ru_taiga.current, cs_cac, cs_cltt, hr, hsb, sk, be_hse.current, cs_cac.current, cs_cltt.current,
  hr_set.current, lt_alksnis.current, lv_lvtb.current, orv_rnc.current, pl_mpdt.current, ru_gsd.current,
  ru_poetry.current, sl_ssj.current, sl_sst.current, sr_set.current, uk_parlamint.current]
balto-slavic-2017: [ru, bg, lv, pl, sl, sl_sst, uk]
celtic: [ga, cy_ccg.current, ga_idt.current, ga_twittirish.current, gv_cadhan.current]
classical-2017: [la, cu, el, got, grc, grc_proiel, la_ittb, la_proiel]
contact-languages: [pcm_nsc.current, ht_adolphe.current, qaf_arabizi.current]
east-asian: [zh_gsd.current, zh_gsdsimp.current, lzh_kyoto.current, ja_gsd.current, ja_gsdluw.current, ko_gsd.current,
  ko_kaist.current, ko_ksl.current]
germanic: [de_gsd.current, da, nl, nl_lassysmall, sv, af_afribooms.current, da_ddt.current, fo_farpahc.current,
  is_gc.current, nds_lsdc.current, nl_alpino.current, nl_lassysmall.current, no_bokmaal.current, no_nynorsk.current,
  sv_talbanken.current, yi_yitb.current]
germanic-2017: [de, en_lines, en_partut, no_bokmaal, no_nynorsk, sv_lines]
greek-caucasus: [el_gud.current, grc_ptnk.current, hy_armtdp.current, hy_bsut.current, hyw_armtdp.current,
  ka_glc.current, ka_gnc.current]
indo-iranian-semitic: [fa, kmr, fa_perdt.current, fa_seraji.current, sa_vedic.current, sd_isra.current,
  he_iahltknesset.current, he_iahltwiki.current]
romance: [es_gsd.current, ro, fr_gsd.current, fr_parisstories.current, fr_rhapsodie.current, it_markit.current,
  it_old.current, it_parlamint.current, it_twittiro.current, la_circse.current, la_llct.current, ro_nonstandard.current,
  ro_rrt.current, ro_simonero.current]
romance-2017: [es, ca, es_ancora, fr, fr_partut, fr_sequoia, gl, gl_treegal, it, pt_br]
southeast-asian: [vi, vi_vtb.current, th_tud.current, id_csui.current, id_gsd.current]
turkic-uralic: [fi, fi_ftb, bxr, kk, ug, fi_ftb.current, fi_tdt.current, myv_jr.current, ky_ktmu.current,
  tr_atis.current, tr_boun.current, tr_framenet.current, tr_kenet.current, tr_penn.current, ug_udt.current,
  uz_uzudt.current]
sme: [sme, sme_giella.current]
