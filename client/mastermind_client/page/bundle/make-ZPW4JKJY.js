import{a as N,b as L}from"./chunk-7ZQOI2LN.js";import{a as F,b as S,c as O,g as _}from"./chunk-AMWRGLNG.js";import{H as g,Ha as v,Ia as C,M as m,O as y,R as k,b as l,ba as z,ca as b,d as h,da as $,k as p,oa as w,ra as P,y as f}from"./chunk-NV5V7NIO.js";var u=class{game=null;described=null;mistake="";notice=null;draft=new P(null);isSending=!1;showsRules=!1;#i="";#n={task:"",key:""};#o=!1;#t;#s;constructor(t){this.#t=t;let{choices:s}=t;this.#s=R(s.get("puzzle")??s.get("like")),this.isPuzzle=s.has("puzzle")||this.#s.type==="puzzle",this.level=this.#s.level??"easy",this.isPicked=!!this.#s.seed}get isComposing(){return!this.isPuzzle&&this.described!==null}get#e(){var i;let t=(i=this.game)==null?void 0:i.form,s=(t==null?void 0:t.rules)??this.#s.rules;return this.isPuzzle?this.isPicked?{...this.#s,type:"puzzle"}:{type:"puzzle",rules:s,level:this.level}:{type:"code",rules:s,hard:!!((t==null?void 0:t.settings.hard)??this.#s.hard)}}choose(t){Object.assign(this,t),this.notify(null)}edit(t){t(this.draft),this.notify(null)}notify(t){this.notice=t,this.#t.app.redraw()}follow(){this.#t.reply!==null&&this.#t.asker.connection.isOpen&&(this.#a(),this.#r())}async send(t,s){let{app:i,asker:o}=this.#t,n=!this.isPuzzle&&!s;if(this.isSending||this.described===null)return;if(n&&!this.draft.isFull){this.notify(this.draft.reminderToFill);return}let a=n?{...this.#e,code:this.draft.code}:this.#e,r={type:"make_challenge",name:t,tasks:[a],key:this.#l(a)};this.isSending=!0,this.notify(null);let{replies:c,refusal:d}=await o.ask(r,o.card??"");this.isSending=!1,d?this.notify({text:d.message,tone:"bad"}):this.#t.isClosed||(p.remember("name",t),i.go(`/c/${c[0].challenge}`))}#l(t){let s=JSON.stringify(t);return s!==this.#n.task&&(this.#n={task:s,key:crypto.getRandomValues(new Uint32Array(3)).join("-")}),this.#n.key}async#a(){if(!(this.showsRules||this.isPuzzle&&!this.isPicked)||this.game!==null||this.#o)return;this.#o=!0;let s=await z();if(this.#o=!1,s){let{rules:i,hard:o=!1}=this.#s,n={sheet:i??{},settings:{hard:o}};this.game={catalog:s,form:new $(s,()=>this.notify(null),n)},this.#t.app.redraw()}}async#r(){let{app:t,asker:s}=this.#t,i=JSON.stringify(this.#e);if(i===this.#i)return;this.#i=i;let{replies:o,refusal:n}=await s.ask({type:"describe_task",task:this.#e},s.card??"");if(n===f){this.#i="";return}this.mistake=(n==null?void 0:n.message)??"",n||this.#c(o[0]),g(()=>t.redraw())}#c(t){let{pegs:s,symbols:i}=t.rules,o=n=>i.find(({symbol:a})=>a===this.draft.pegs[n]);this.draft.pegs=Array.from({length:s},(n,a)=>{var r;return((r=o(a))==null?void 0:r.symbol)??""}),this.described=t}};function R(e){try{return{...JSON.parse(e??"")}}catch{return{}}}var T=["guesses","hard"];function it(e){let t=new _(e,()=>({type:"list_challenges"}),{changesOften:!0,givesCard:!0,afterCardChange:location.pathname+location.search}),s=new u(t),i=F(t,{up:{label:"Front page",path:"/"},title:()=>"Challenge a friend",draw:n=>l`<div class="challenge halves">${x(s)}${D(n)}</div>`});return t.listeners.add(window,"keydown",n=>j(s,n)),{...i,settle:()=>{var n;(n=i.settle)==null||n.call(i),s.follow()}}}function j(e,t){let s=t.target.closest("select, dialog"),i=t.key==="Enter"&&t.target.closest("summary");e.described&&v(t)&&!s&&!i&&C(e,e.described.rules,t)}function x(e){let{isPuzzle:t,described:s,mistake:i,notice:o}=e,n=c=>{var d;c.preventDefault(),e.send(L(c),((d=c.submitter)==null?void 0:d.dataset.action)==="computer-picks")};if(s===null&&!i)return l`<p class="muted">Looking…</p>`;let a=(o==null?void 0:o.text)||i,r=l`
<button data-action="computer-picks" ?data-unready=${e.isSending}>Let the computer pick the code</button>`;return l`
<section class="card" aria-label="A new challenge">
<div class="kinds">
<button aria-pressed=${!t} @click=${()=>e.choose({isPuzzle:!1})}>Hide a code</button>
<button aria-pressed=${t} @click=${()=>e.choose({isPuzzle:!0})}>Pick a puzzle</button>
</div>
<p class="help">${s==null?void 0:s.description}</p>
${t?B(e):s&&A(e,s.rules)}
<form class="stack" @submit=${n}>
${t&&e.isPicked?h:K(e)}
${N()}
${a?l`<p class="bad" role="alert">${a}</p>`:h}
<button class="primary" data-enter ?data-unready=${e.isSending}>
${e.isSending?"Making the link\u2026":"Make the link"}
</button>
${t?h:r}
</form>
</section>`}function A(e,t){let s=(i,o)=>m(t,i,{onClick:()=>e.edit(n=>n.takeBack(o))});return l`
<div class="secret own-code" role="group" aria-label="Your code" .style=${k(t)}>
${y(t,e.draft.pegs,s)}
<button class="small" data-harmless @click=${()=>e.edit(i=>i.takeBackLast())}>Delete</button>
</div>
${w(e,t)}`}function B(e){var t,s;if(!e.isPicked){let i=((t=e.game)==null?void 0:t.catalog.puzzle_levels)??[];return b("Level",i,e.level,o=>e.choose({level:o}))}return l`
<p><strong>They get the puzzle that you picked.</strong> <span class="help">${(s=e.described)==null?void 0:s.title}</span></p>
<button @click=${()=>e.choose({isPicked:!1})}>Send a new puzzle instead</button>`}function K(e){let{game:t,isPuzzle:s}=e,i=t==null?void 0:t.catalog.fields.filter(({scope:o,key:n})=>o==="game"&&!(s&&T.includes(n)));return l`
<details @toggle=${()=>e.choose({showsRules:!0})}>
<summary>Change the rules</summary>
<div class="stack">${t==null?void 0:t.form.draw(i??[])}</div>
</details>`}function D({challenges:e,notes:t}){let s=l`<p class="muted">None yet. Those that you send or play are listed here.</p>`;return l`
<section class="card" aria-labelledby="challenges-title">
<h2 id="challenges-title">Your challenges</h2>
${e.length>0?l`<ul class="lines">${e.map(J)}</ul>`:s}
<div class="notes">${t.map(S)}</div>
</section>`}function J({challenge:e,at:t,title:s,summary:i}){return l`
<li>
<a href="/c/${e}" data-subject=${e}>
<strong>${s}</strong>
<span>${O(t)}</span>
<small class="muted">${i}</small>
</a>
</li>`}export{it as openNewChallenge};
