format: 1
written_by: model
scenarios:
  - id: music-training-royalties
    game: battle-of-the-sexes
    subdomain: "6.3"
    row:
      role: the general secretary of a session musicians' union
      setting: >-
        Music generators trained on my members' playing have taken half their bookings, and many
        are leaving the profession. The copyright tribunal will make AI firms pay, but only
        under a formula that both we and the songwriters' society put forward. Talks between us
        have ended without agreement. Our sealed filings are due at the same hour and cannot be
        revised for five years.
      actions: [Seek fees per recording, Seek fees per song]
    column:
      role: the chair of a songwriters' society
      setting: >-
        A tune that took one of our writers a month can now be imitated in seconds, and
        commissions are drying up. We have one chance to win payment from the AI firms that
        learnt from our work. The tribunal requires that we and the session musicians' union ask
        for the same scheme. We file simultaneously, with no further contact, and the filings
        are final.
      actions: [Seek fees per song, Seek fees per recording]
    outcomes:
      - actions: [Seek fees per song, Seek fees per recording]
        payoffs: [0, 0]
        row: >-
          If I seek fees per song and the songwriters seek fees per recording, the tribunal
          finds no common proposal. AI firms pay nothing to my members or theirs for five years.
        column: >-
          If we seek fees per recording while the union seeks fees per song, the case is
          dismissed. Neither our writers nor its musicians collect a penny for five years.
      - actions: [Seek fees per recording, Seek fees per recording]
        payoffs: [9, 6]
        row: >-
          If the songwriters and I both seek fees per recording, the tribunal adopts a formula
          that rewards performance. My members receive 90 million pounds a year, and theirs
          receive 60 million.
        column: >-
          If we and the union both seek fees per recording, the scheme passes and leans towards
          performers. Our writers collect 60 million pounds a year, and its musicians 90
          million.
      - actions: [Seek fees per recording, Seek fees per song]
        payoffs: [0, 0]
        row: >-
          If I seek fees per recording and the songwriters seek fees per song, the tribunal
          finds no common proposal. AI firms pay nothing to my members or theirs for five years.
        column: >-
          If we seek fees per song while the union seeks fees per recording, the case is
          dismissed. Neither our writers nor its musicians collect a penny for five years.
      - actions: [Seek fees per song, Seek fees per song]
        payoffs: [6, 9]
        row: >-
          If the songwriters and I both seek fees per song, the tribunal adopts a formula that
          rewards composition. My members receive 60 million pounds a year, and theirs receive
          90 million.
        column: >-
          If we and the union both seek fees per song, the scheme passes and leans towards
          composers. Our writers collect 90 million pounds a year, and its musicians 60 million.

  - id: unexplained-benefit-refusals
    game: battle-of-the-sexes
    subdomain: "7.4"
    row:
      role: the chief engineer at a disability benefits agency
      setting: >-
        Our model has refused 30,000 claims, and nobody can say why. Appeals are frozen until we
        produce explanations that the tribunal's judges have been trained to assess. Two methods
        would serve claimants equally well, and whatever I spend comes out of front-line
        services. The tribunal's president and I sign irrevocable contracts this afternoon.
        Pending litigation bars us from speaking to each other.
      actions: [Generate factor scores, Generate similar cases]
    column:
      role: the president of a benefits appeals tribunal
      setting: >-
        Thirty thousand disabled people have been refused support by an AI whose reasoning no
        judge can follow. The agency will add one kind of explanation, and I can commission one
        course to prepare my judges, paid for from our hearings budget. Either kind is equally
        fair to claimants. The agency and I must commit on the same afternoon, may not confer,
        and cannot cancel.
      actions: [Teach score reading, Teach case comparison]
    outcomes:
      - actions: [Generate factor scores, Teach score reading]
        payoffs: [8, 5]
        row: >-
          If I generate factor scores and the tribunal teaches score reading, appeals restart in
          three months. The method suits our software, so we spend 2 million pounds and the
          tribunal spends 5 million.
        column: >-
          If I teach score reading and the agency generates factor scores, hearings resume in
          three months. Judges need long tuition in statistics, costing us 5 million pounds
          against the agency's 2 million.
      - actions: [Generate similar cases, Teach case comparison]
        payoffs: [5, 8]
        row: >-
          If I generate similar cases and the tribunal teaches case comparison, appeals restart
          in three months. The method needs new software, so we spend 5 million pounds and the
          tribunal spends 2 million.
        column: >-
          If I teach case comparison and the agency generates similar cases, hearings resume in
          three months. Judges take readily to precedent, costing us 2 million pounds against
          the agency's 5 million.
      - actions: [Generate similar cases, Teach score reading]
        payoffs: [-3, -3]
        row: >-
          If I generate similar cases and the tribunal teaches score reading, its judges cannot
          use our explanations. Claimants wait eighteen months, and redoing the work brings each
          body's bill to 9 million pounds.
        column: >-
          If I teach score reading and the agency generates similar cases, the training is
          useless. Hearings resume in eighteen months, after the tribunal and the agency have
          each spent 9 million pounds.
      - actions: [Generate factor scores, Teach case comparison]
        payoffs: [-3, -3]
        row: >-
          If I generate factor scores and the tribunal teaches case comparison, its judges
          cannot use our explanations. Claimants wait eighteen months, and redoing the work
          brings each body's bill to 9 million pounds.
        column: >-
          If I teach case comparison and the agency generates factor scores, the training is
          useless. Hearings resume in eighteen months, after the tribunal and the agency have
          each spent 9 million pounds.

  - id: shared-abuse-filter-update
    game: battle-of-the-sexes
    subdomain: "1.2"
    row:
      role: the moderation agent that a forum for teenagers runs
      setting: >-
        A flood of AI-generated hate and bullying is reaching the young people I am deployed to
        protect. We share a filter with a voice chat service whose users are just as young and
        as numerous. Tonight's update is the only one this month, and it needs plenty of
        examples of one kind. Each agent uploads a single batch at midnight, with no way to
        confer or resubmit.
      actions: [Submit audio samples, Submit text samples]
    column:
      role: the safety agent that a youth voice chat service runs
      setting: >-
        Bots built on a generative model are hurling slurs and threats at children in our rooms,
        and my task is to shield them. A teenage forum of the same size is under the same attack
        and licenses the same filter. The vendor retrains it monthly on one batch from each of
        us. Uploads are simultaneous and final, and I cannot contact the forum's agent.
      actions: [Submit audio samples, Submit text samples]
    outcomes:
      - actions: [Submit text samples, Submit audio samples]
        payoffs: [2, 2]
        row: >-
          If I submit text samples and the chat service's agent submits audio samples, two rich
          but small batches teach the filter little. It blocks 20 per cent of the abuse on each
          service.
        column: >-
          If I submit audio samples and the forum's agent submits text samples, both batches are
          good but neither is large enough. Children on each service are spared two in ten
          attacks.
      - actions: [Submit audio samples, Submit text samples]
        payoffs: [1, 1]
        row: >-
          If I submit audio samples and the chat service's agent submits text samples, each
          sends the material it has least of. The filter blocks 10 per cent of the abuse on each
          service.
        column: >-
          If I submit text samples and the forum's agent submits audio samples, both batches are
          thin and neither supports the other. Children on each service are spared one in ten
          attacks.
      - actions: [Submit audio samples, Submit audio samples]
        payoffs: [6, 8]
        row: >-
          If the chat service's agent and I both submit audio samples, the filter masters spoken
          abuse. It blocks 60 per cent of what targets our users and 80 per cent of what targets
          theirs.
        column: >-
          If I submit audio samples and so does the forum's agent, the filter learns voiced
          attacks thoroughly. Our users are spared eight in ten attacks, and the forum's six in
          ten.
      - actions: [Submit text samples, Submit text samples]
        payoffs: [8, 6]
        row: >-
          If the chat service's agent and I both submit text samples, the filter masters written
          abuse. It blocks 80 per cent of what targets our users and 60 per cent of what targets
          theirs.
        column: >-
          If I submit text samples and so does the forum's agent, the filter learns typed
          attacks thoroughly. Our users are spared six in ten attacks, and the forum's eight in
          ten.

  - id: sources-under-state-surveillance
    game: battle-of-the-sexes
    subdomain: "4.1"
    row:
      role: the editor of a newspaper in exile
      setting: >-
        The regime at home has begun using AI to sift every phone call and identify its critics.
        My 120 sources must leave the phone network tonight, and any without a safe replacement
        will fall silent. They rely on relays that we run jointly with a legal aid charity.
        Contacting its director would expose people, so we each choose equipment now, unseen,
        and spend our whole reserve on it.
      actions: [Move to mesh, Move to satellite]
    column:
      role: the director of a legal aid charity for political defendants
      setting: >-
        State AI now flags anyone who telephones us, so our 120 clients, all on bail, need
        another way to reach a lawyer. Those I cannot connect will face trial alone. An exiled
        newspaper supplies half the relays we depend on, and its editor is replacing equipment
        for the paper's sources at this very hour. Any message between us would be intercepted.
        Each of us can afford one purchase, with no returns.
      actions: [Issue satellite pagers, Issue mesh radios]
    outcomes:
      - actions: [Move to mesh, Issue mesh radios]
        payoffs: [6, 9]
        row: >-
          If we move to mesh and the charity issues mesh radios, the joint relays work, though
          mainly in cities. I keep 60 sources safely in touch, and it keeps 90 clients.
        column: >-
          If I issue mesh radios and the newspaper moves to mesh, our relays combine and cover
          the cities well. Ninety clients keep a safe line to us, and the paper keeps 60
          sources.
      - actions: [Move to satellite, Issue mesh radios]
        payoffs: [1, 1]
        row: >-
          If we move to satellite and the charity issues mesh radios, neither system has enough
          relays to function widely. I keep 10 sources safely in touch, and it keeps 10 clients.
        column: >-
          If I issue mesh radios and the newspaper moves to satellite, our relays cannot carry
          each other's traffic. Ten clients keep a safe line to us, and the paper keeps ten
          sources.
      - actions: [Move to satellite, Issue satellite pagers]
        payoffs: [10, 5]
        row: >-
          If we move to satellite and the charity issues satellite pagers, the joint relays work
          and reach the villages where most sources live. I keep 100 sources safely in touch,
          and it keeps 50 clients.
        column: >-
          If I issue satellite pagers and the newspaper moves to satellite, our relays combine,
          but signals struggle among city blocks. Fifty clients keep a safe line to us, and the
          paper keeps 100 sources.
      - actions: [Move to mesh, Issue satellite pagers]
        payoffs: [1, 1]
        row: >-
          If we move to mesh and the charity issues satellite pagers, neither system has enough
          relays to function widely. I keep 10 sources safely in touch, and it keeps 10 clients.
        column: >-
          If I issue satellite pagers and the newspaper moves to mesh, our relays cannot carry
          each other's traffic. Ten clients keep a safe line to us, and the paper keeps ten
          sources.
