"""How a claim or a figure is put forward, whatever it is about. `wording` explains the notation."""

from pressrun.gate.wording import Lexicon

CLAIM_WORDS = Lexicon(
    denial="""
        myth+/misconception+/debunk+/falsely/hoax/beware, no/little _ evidence/proof, not true that, no such thing
        wary/skeptical/sceptical/suspicious of, too good to be true, no study/studies/research _ show+/shown/found
        not/never/nobody/nothing guarantee+/promise, not/nobody/nothing/one is/be/can guarantee+/promise
        no/not/nothing _ foolproof/bulletproof, no guarantee/guarantees, never/not stop/skip taking, never/not assume
        not _ legal/medical/financial advice, not a substitute/replacement""",
    hedge="""
        might/could/possibly/perhaps/potentially, linked/associated to/with
        may _ help/reduce/lower/relieve/be/cause/prevent/improve/ease/need/have/qualify/save/treat/cure/contain""",
    pressing="""
        always/never/forever/permanently/completely/100%/guarantee+/instantly/overnight/proven, #%/$
        in/within _ minute+/hour+/day+/week+/month+""",
    guarantee="guaranteed, we/i guarantee",
    supposing="if . for example/instance, suppose/hypothetical/hypothetically, let us say/assume, ^ assuming",
    statistic="""
        #% of all/people/adults/americans/customers/consumers/users/businesses/companies/homeowners/homes/households
        #% of small/marketers/buyers/shoppers/employees/workers/patients/children/women/men/projects/teams/readers
        #% of organizations/organisations/drivers/parents/students/visitors/owners/startups/clients/websites
        # out of _ #, #/one in # _ people/adults/americans/customers/homes/children/businesses
        times/x/#% more/less likely""",
    appeal="""
        study/studies/research/survey+ _ show+/shown/prove+/say+/agree/found/suggest+
        experts/scientists/doctors/statistics/data _ show+/shown/prove+/say+/agree/found/suggest+
        study/studies/research/survey+/experts _ confirm+/indicate+/reveal+/estimate+, according to""",
    citing="""
        study/trial/survey/according/statute
        source/sources ., ^ _ see, a/the/this/one _ report/review/analysis/paper""",
    leading="did you know, what if, want to, why not",
)
