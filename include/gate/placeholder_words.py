"""The ideas that placeholders are made of. `wording` explains the notation."""

from pressrun.gate.wording import Lexicon

_PARTY = "company/business/client/customer/author/owner/expert/organization/organisation/competitor/agency/partner"
_DETAIL = (
    f"{_PARTY}/name+/firstname/lastname/brand/product/service+/city/town/state/country/region/area/location/neighborhood"
    "/address/zip/postcode/phone/telephone/number+/email/url/link+/website/date/year+/month/deadline/hours/price+/cost"
    "/amount/rate/percent/#%/percentage/figure+/stat/stats/statistic+/data/keyword+/keyphrase/topic/title/headline/heading"
    "/subheading/description/industry/niche/audience/cta/source+/citation+/reference+/quote/testimonial+/example+/study"
    "/detail+/landmark/info/information/benefit+/feature+/offer/discount/image/photo/screenshot/chart/graph/diagram/infographic"
    "/logo/alt/intro/introduction/conclusion/summary/overview/content/text/copy/paragraph+/section/bio/disclaimer/action"
    "/timeframe/duration/metric+/anecdote/hook/tagline/slogan/signature/credentials/explanation/value/size"
    "/adjective/profession/role/position/time/day/venue/market/recipient/sender/founder"
    "/practice/clinic/firm/store/shop/county/caption/subject/slug/qualification+/certification+/specialty/promo/coupon"
)

PLACEHOLDER_WORDS = Lexicon(
    detail=_DETAIL,
    party=f"{_PARTY} .",
    ends_in_detail=f"{_DETAIL} ./#/a/b",
    described=f"""
        ^ {_DETAIL} . _ a/an/the/of, ^ _ {_DETAIL} of/to/about/from/showing/describing
        ^ image/photo/screenshot/chart . _ .""",
    insert="^ insert",
    order="""
        ^ insert/add/enter/include/put/fill/replace/describe
        ^ mention/provide/cite/write/list/explain/expand/specify/paste
        ^ embed/verify/confirm/continue/elaborate/discuss/summarize/summarise/rewrite/finish/need/needs/briefly
        ^ please insert/add/enter/fill/provide/replace, ^ fact check, ^ check/update this""",
    here="here/later .",
    pending="""
        goes/go here, to come ., to be written/added/confirmed/determined/filled/inserted/supplied .
        citation/source/link/image/quote/stat/data needed/required/pending, section/content/text/copy _ coming soon""",
    undecided="""
        is/are/remain+/a/an/the _ to be confirmed/determined, more/further details/information to come""",
    mark="""
        placeholder/todo/tbd/tbc/tba/tk/fixme/fpo, ^ note to self/editor/writer
        ^ editor/writer . _ add/check/insert/please, ^ update/edit . add/check/insert/replace
        ^ _ more content/text/here
        ^ _ rest/remainder of _ article/post/text/content/section/list/copy/intro/paragraph/steps/draft
        ^ _ continues/continued/truncated .
        ^ object object, ^ optional/note . _ add/mention/include/insert""",
    filler="""
        ^ lorem ipsum, insert _ here, ^ alt text ./here/goes, ^ placeholder ./text/paragraph/content/copy/for/image
        this is _ placeholder/dummy/filler text/paragraph/content/copy, this is _ a placeholder
        fill this/these in later, replace this text/paragraph/section/sentence, ^ replace this with
        ^ to be written/added/completed, note to the editor/writer, ^ note to editor/writer, ^ sample/dummy text .
        ^ click _ to enter/edit/add _ text ./block, ^ blah blah blah
        this is _ sample paragraph, this _ will be replaced later/with
        ^ more content/copy/text _ soon/come .""",
    writers_unit="""
        a/an _ intro/conclusion that/here/later, more/another paragraph+ about/on/here, about _ in this paragraph
        this section/paragraph/part with/later/further""",
    query="""
        can/could you _ check/confirm/verify this/these number+/figure+/stat+/date+/quote
        ^ need a/an _ here ., ^ link to _ _ here .""",
    editors_note="""
        ^ _ note/update/updated/edit/edited/correction/disclosure, laughs/laughter/applause/inaudible
        ^ photo/image credit ., originally/first published/posted/ran/appeared, cross posted""",
    labelled_as_an_update="^ update/updated/edit/correction .",
    opens_with_your="^ your",
    opens_with_article="^ the/a/an/this/our/their/his/her/see",
    article_follows="""
        ^ need/needs/list/include/enter/put/write/provide/continue/describe/explain/replace/expand/confirm""",
    specimen="""
        example/sample/template/model/boilerplate _ email/message/letter/script/invitation/reply/wording
        email/message/letter/invitation template, this/our/following template/script""",
    templating="""
        template+/variable+/syntax/braces/brackets/placeholders/shortcode+
        liquid/jinja/handlebars/mustache/jekyll/hugo/mdx
        jsx/interpolate+/interpolation/literal/literally/expression+, merge tag+/field+
        i want _ so that""",
)
