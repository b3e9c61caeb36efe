import{a as N,b as R}from"./chunk-GW5YWHTP.js";import{a as S,e as O,f as _,j as L}from"./chunk-AMJCUDM2.js";import{Aa as v,E as m,Q as g,Qa as C,Ra as F,V as y,X as z,_ as b,c as p,e as l,g as h,ka as k,la as $,ma as w,n as f,xa as P}from"./chunk-GSPBV3IH.js";var u=class{game=null;described=null;mistake="";notice=null;draft=new v(null);isSending=!1;showsRules=!1;#i="";#o=p();#n=!1;#t;#s;constructor(t){this.#t=t;let{choices:e}=t;this.#s=T(e.get("puzzle")??e.get("like")),this.isPuzzle=e.has("puzzle")||this.#s.type==="puzzle",this.level=this.#s.level??"easy",this.isPicked=!!this.#s.seed}get isComposing(){return!this.isPuzzle&&this.described!==null}get#e(){var i;let t=(i=this.game)==null?void 0:i.form,e=(t==null?void 0:t.rules)??this.#s.rules;return this.isPuzzle?this.isPicked?{...this.#s,type:"puzzle"}:{type:"puzzle",rules:e,level:this.level}:{type:"code",rules:e,hard:!!((t==null?void 0:t.settings.hard)??this.#s.hard)}}choose(t){Object.assign(this,t),this.notify(null)}edit(t){t(this.draft),this.notify(null)}notify(t){this.notice=t,this.#t.app.redraw()}follow(){this.#t.reply!==null&&this.#t.asker.connection.isOpen&&(this.#l(),this.#a())}async send(t,e){let{app:i,asker:o}=this.#t,n=!this.isPuzzle&&!e;if(this.isSending||this.described===null)return;if(n&&!this.draft.isFull){this.notify(this.draft.reminderToFill);return}let a=n?{...this.#e,code:this.draft.code}:this.#e,r={type:"make_challenge",name:t,tasks:[a],key:this.#o(a)};this.isSending=!0,this.notify(null);let{replies:c,refusal:d}=await o.ask(r,o.card??"");this.isSending=!1,d?this.notify({text:d.message,tone:"bad"}):this.#t.isClosed||(f.remember("name",t),i.go(`/c/${c[0].challenge}`))}async#l(){if(!(this.showsRules||this.isPuzzle&&!this.isPicked)||this.game!==null||this.#n)return;this.#n=!0;let e=await k();if(this.#n=!1,e){let{rules:i,hard:o=!1}=this.#s,n={sheet:i??{},settings:{hard:o}};this.game={catalog:e,form:new w(e,()=>this.notify(null),n)},this.#t.app.redraw()}}async#a(){let{app:t,asker:e}=this.#t,i=JSON.stringify(this.#e);if(i===this.#i)return;this.#i=i;let{replies:o,refusal:n}=await e.ask({type:"describe_task",task:this.#e},e.card??"");if(n===m){this.#i="";return}this.mistake=(n==null?void 0:n.message)??"",n||this.#r(o[0]),g(()=>t.redraw())}#r(t){let{pegs:e,symbols:i}=t.rules,o=n=>i.find(({symbol:a})=>a===this.draft.pegs[n]);this.draft.pegs=Array.from({length:e},(n,a)=>{var r;return((r=o(a))==null?void 0:r.symbol)??""}),this.described=t}};function T(s){try{return{...JSON.parse(s??"")}}catch{return{}}}var K=["guesses","hard"];function ot(s){let t=new L(s,()=>({type:"list_challenges"}),{changesOften:!0,givesCard:!0,afterCardChange:location.pathname+location.search}),e=new u(t),i=S(t,{up:{label:"Front page",path:"/"},title:()=>"Challenge a friend",draw:n=>l`<div class="challenge halves">${B(e)}${j(n)}</div>`});return t.listeners.add(window,"keydown",n=>x(e,n)),{...i,settle:()=>{var n;(n=i.settle)==null||n.call(i),e.follow()}}}function x(s,t){let e=t.target.closest("select, dialog"),i=t.key==="Enter"&&t.target.closest("summary");s.described&&C(t)&&!e&&!i&&F(s,s.described.rules,t)}function B(s){let{isPuzzle:t,described:e,mistake:i,notice:o}=s,n=c=>{var d;c.preventDefault(),s.send(R(c),((d=c.submitter)==null?void 0:d.dataset.action)==="computer-picks")};if(e===null&&!i)return l`<p class="muted">Looking…</p>`;let a=(o==null?void 0:o.text)||i,r=l`
<button data-action="computer-picks" ?data-unready=${s.isSending}>Let the computer pick the code</button>`;return l`
<section class="card" aria-label="A new challenge">
<div class="kinds">
<button aria-pressed=${!t} @click=${()=>s.choose({isPuzzle:!1})}>Hide a code</button>
<button aria-pressed=${t} @click=${()=>s.choose({isPuzzle:!0})}>Pick a puzzle</button>
</div>
<p class="help">${e==null?void 0:e.description}</p>
${t?D(s):e&&A(s,e.rules)}
<form class="stack" @submit=${n}>
${t&&s.isPicked?h:M(s)}
${N()}
${a?l`<p class="bad" role="alert">${a}</p>`:h}
<button class="primary" data-enter ?data-unready=${s.isSending}>
${s.isSending?"Making the link…":"Make the link"}
</button>
${t?h:r}
</form>
</section>`}function A(s,t){let e=(i,o)=>y(t,i,{onClick:()=>s.edit(n=>n.takeBack(o))});return l`
<div class="secret own-code" role="group" aria-label="Your code" .style=${b(t)}>
${z(t,s.draft.pegs,e)}
<button class="small" data-harmless @click=${()=>s.edit(i=>i.takeBackLast())}>Delete</button>
</div>
${P(s,t)}`}function D(s){var t,e;if(!s.isPicked){let i=((t=s.game)==null?void 0:t.catalog.puzzle_levels)??[];return $("Level",i,s.level,o=>s.choose({level:o}))}return l`
<p><strong>They get the puzzle that you picked.</strong> <span class="help">${(e=s.described)==null?void 0:e.title}</span></p>
<button @click=${()=>s.choose({isPicked:!1})}>Send a new puzzle instead</button>`}function M(s){let{game:t,isPuzzle:e}=s,i=t==null?void 0:t.catalog.fields.filter(({scope:o,key:n})=>o==="game"&&!(e&&K.includes(n)));return l`
<details @toggle=${()=>s.choose({showsRules:!0})}>
<summary>Change the rules</summary>
<div class="stack">${t==null?void 0:t.form.draw(i??[])}</div>
</details>`}function j({challenges:s,notes:t}){let e=l`<p class="muted">None yet. Those that you send or play are listed here.</p>`;return l`
<section class="card" aria-labelledby="challenges-title">
<h2 id="challenges-title">Your challenges</h2>
${s.length>0?l`<ul class="lines">${s.map(E)}</ul>`:e}
<div class="notes">${t.map(O)}</div>
</section>`}function E({challenge:s,at:t,title:e,summary:i}){return l`
<li>
<a href="/c/${s}" data-subject=${s}>
<strong>${e}</strong>
<span>${_(t)}</span>
<small class="muted">${i}</small>
</a>
</li>`}export{ot as openNewChallenge};
