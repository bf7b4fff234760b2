# The names that users' templates may rely on. The template reference lists these and no others.
# A name stays for ever once it is here, so add one only when users need it.
#
# Files are listed by folder, and blocks and macros by file. View names are listed under
# "every template", a template ("guide"), or one family's template ("par/guide").

# Make a name public here, as in `views: {par/guide: minutes_a_round}`.
added:
  files: {}
  blocks: {}
  macros: {}
  views: {}

# Those of commit 85e0e10. Never edit this part.
released:
  files:
    par: exercises guide in-force key lesson masthead-die names parts results rule-cards worksheet
    press_luck: exercises guide in-force key lesson parts results rule-cards worksheet
    shared: blank debrief guide inventions label lesson odds our-results parts practice record
      reflection results slide theory
  blocks:
    par/guide: time group materials script slips odds measure measure_note debrief_note
    par/key: grids sample
    par/lesson: dice play
    par/results: leaderboard dot_plot
    par/rule-cards: goal steps examples number_line more_rules
    par/worksheet: title steps examples more_rules table number_line fair_points
    press_luck/guide: time group materials script slips odds measure measure_note debrief_note
    press_luck/key: throws
    press_luck/lesson: dice play
    press_luck/results: leaderboard dot_plot
    press_luck/rule-cards: turn scoring building throw_or_bank house_rules
    press_luck/worksheet: title scoring table ledger tokens
    shared/debrief: questions framing skills calming feelings
    shared/guide: time group materials framing script slips odds upset debrief debrief_note variants
      measure measure_note inventions standards
    shared/inventions: log
    shared/lesson: dice teams own_copies plan play for_one_table
    shared/odds: charts head_to_head questions
    shared/our-results: plot ranks questions
    shared/practice: header reminder exercises
    shared/record: header key weeks looking_back
    shared/reflection: header questions
    shared/results: leaderboard dot_plot
  macros:
    par/exercises: reminder score finish_sheet missing_roll find_mistake chance sum_grid tally
    par/names: seat_of
    par/parts: dice some_dice dice_of dice_names die_name use_this_die use_die zero_is_ten
      how_to_read what_par_is how_to_start how_to_roll how_to_add how_to_reroll how_to_score
      how_to_keep how_to_nudge how_to_choose_a_round what_a_hit_scores how_to_cross_out
      pictured_rule further_rules who_wins one_total band sum_example hops examples working
      number_line roll_boxes between_tries take_away add_rounds measure for_die
    par/worksheet: rollers each_game
    press_luck/exercises: reminder score finish_pad best_keep missing_die find_mistake follow_turn
      bust_chance bank_or_throw bust_grid tally
    press_luck/parts: describe describe_keep dice ringed alike sets_table tall_sets_table
      combinations_table scoring how_to_win what_banking_is all_scored least_bank effects
      example_player bank_advice measure goal
    press_luck/rule-cards: card moment
    press_luck/worksheet: mulligans player
    shared/debrief: small_print strengths feelings_table
    shared/guide: taught_by
    shared/lesson: names part_name what_to_do
    shared/odds: name_of
    shared/our-results: question
    shared/parts: footer comma sentence lead_in variant_name deck_footer masthead running_title
      team_name name_and_date name_line stage starter typed typed_lines house_rules
      figures_leave_out_house_rules card_back spare_card fraction span all_of any_of tally_question
      tally_header
    shared/practice: sheet_name
    shared/theory: means dot_plot verdict
  views:
    every template: rules game family variants changed variant_titles mixed is_for_every_die scene
      school class_name owner passages code right_to_left seed paper text_size large_print
    debrief: feelings questions parts week card_size
    guide: alternatives questions questions_by_stage standards
    par/guide: minutes_a_game distribution perfect_game
    press_luck/guide: distribution
    inventions: teams lesson players games has_several_dice die_of
    par/key: parts sample_total sample_of no_letters subtotal_of crossed_out_sum is_crossed_out
      is_narrow kept_try sum_of
    press_luck/key: keeps_by_size keeps_across
    label: label team
    lesson: teams lesson players games has_several_dice die_of own_copies dice_a_pupil is_one_table
      has pencils needs_scissors minutes_of_play steps teams_in_a_table namesake_number
    par/lesson: dice_needed games_to_play minutes_of_play die_of
    press_luck/lesson: dice_needed needs_scissors mulligans
    names: team
    par/names: seats_by_letter on_one_line is_short
    odds: compared of_turns shown tallest chart_height head_to_head lucky_result
      leaves_out_house_rules
    our-results: outcomes totals our_mean gap is_higher chance_of_gap is_usual columns key ranks
      rank_tables has_teams usual in_usual expected_in_usual chance_of_best
    practice: version key groups lowest_row numbered_from
    par/practice: has_whole_grid round_numbered
    press_luck/practice: least_for_a_throw question_on_busts
    record: feelings weeks
    reflection: feelings questions lines_for
    results: teams lesson players games has_several_dice die_of leaderboard dot_plot
    par/results: game_numbers plot_bands
    press_luck/results: games_a_team plot_bands
    rule-cards: small_card practice_level card_size
    par/rule-cards: example_count
    press_luck/rule-cards: game streak_shown streak_penalty passing_by
    slide: outcomes totals our_mean gap is_higher chance_of_gap is_usual columns latest
    worksheet: team players games teams columns
    par/worksheet: most_dice columns names_games row_heights steps_side_by_side seated banded parts
      reroll_tokens nudge_tokens roll_column game_span label_span letters_for fair_points_strip
      pictures lead who wide roll_width
    press_luck/worksheet: members cells landscape numbered narrowest row_heights turns sides
      ledger_rows tick_box_size mulligan_ring_size token_owners mulligans_of
