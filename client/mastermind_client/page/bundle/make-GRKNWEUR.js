import{a as N,b as _}from"./chunk-32SYTIKK.js";import{a as F,b as S,c as O,g as L}from"./chunk-6MDQZUIV.js";import"./chunk-4GAGG27P.js";import{Z as b,_ as w,b as a,ba as z,d as h,h as p,ia as $,k as f,ma as v,na as P,oa as C,r as m,u as g,v as y,y as k}from"./chunk-YAH63OA6.js";var u=class{game=null;described=null;mistake="";notice=null;draft=new z(null);isSending=!1;#i="";#n={task:"",key:""};#o=!1;#t;#e;constructor(t){this.#t=t;let{choices:s}=t;this.#e=T(s.get("puzzle")??s.get("like")),this.isPuzzle=s.has("puzzle")||this.#e.type==="puzzle",this.level=this.#e.level??"easy",this.isPicked=!!this.#e.seed}get isComposing(){return!this.isPuzzle&&this.described!==null}get#s(){var i;let t=(i=this.game)==null?void 0:i.form,s=(t==null?void 0:t.rules)??this.#e.rules;return this.isPuzzle?this.isPicked?{...this.#e,type:"puzzle"}:{type:"puzzle",rules:s,level:this.level}:{type:"code",rules:s,hard:!!((t==null?void 0:t.settings.hard)??this.#e.hard)}}choose(t){Object.assign(this,t),this.notify(null)}edit(t){t(this.draft),this.notify(null)}notify(t){this.notice=t,this.#t.app.redraw()}follow(){this.#t.reply!==null&&this.#t.asker.connection.isOpen&&(this.#l(),this.#r())}async send(t,s){let{app:i,asker:o}=this.#t,n=!this.isPuzzle&&!s;if(this.isSending||this.described===null)return;if(n&&!this.draft.isFull){this.notify(this.draft.reminderToFill);return}let l=n?{...this.#s,code:this.draft.code}:this.#s,r={type:"make_challenge",name:t,tasks:[l],key:this.#a(l)};this.isSending=!0,this.notify(null);let{replies:c,refusal:d}=await o.ask(r,o.card??"");this.isSending=!1,d?this.notify({text:d.message,tone:"bad"}):this.#t.isClosed||(p.remember("name",t),i.go(`/c/${c[0].challenge}`))}#a(t){let s=JSON.stringify(t);return s!==this.#n.task&&(this.#n={task:s,key:crypto.getRandomValues(new Uint32Array(3)).join("-")}),this.#n.key}async#l(){if(this.game!==null||this.#o)return;this.#o=!0;let t=await v();if(this.#o=!1,t){let{rules:s,hard:i=!1}=this.#e,o={sheet:s??{},settings:{hard:i}};this.game={catalog:t,form:new C(t,()=>this.notify(null),o)},this.#t.app.redraw()}}async#r(){let{app:t,asker:s}=this.#t,i=JSON.stringify(this.#s);if(i===this.#i)return;this.#i=i;let{replies:o,refusal:n}=await s.ask({type:"describe_task",task:this.#s},s.card??"");if(n===f){this.#i="";return}this.mistake=(n==null?void 0:n.message)??"",n||this.#c(o[0]),m(()=>t.redraw())}#c(t){let{pegs:s,symbols:i}=t.rules,o=n=>i.find(({symbol:l})=>l===this.draft.pegs[n]);this.draft.pegs=Array.from({length:s},(n,l)=>{var r;return((r=o(l))==null?void 0:r.symbol)??""}),this.described=t}};function T(e){try{return{...JSON.parse(e??"")}}catch{return{}}}var E=["guesses","hard"],Y=[{value:"easy",label:"Easy",description:"You need look at only one row at a time."},{value:"medium",label:"Medium",description:"You have to compare two rows."},{value:"hard",label:"Hard",description:"You have to suppose something, and see where it leads."}];function nt(e){let t=new L(e,()=>({type:"list_challenges"}),{changesOften:!0,givesCard:!0,afterCardChange:location.pathname+location.search}),s=new u(t),i=F(t,{up:{label:"Front page",path:"/"},title:()=>"Challenge a friend",draw:n=>a`<div class="challenge halves">${x(s)}${M(n)}</div>`});return t.listeners.add(window,"keydown",n=>j(s,n)),{...i,settle:()=>{var n;(n=i.settle)==null||n.call(i),s.follow()}}}function j(e,t){let s=t.target.closest("select, dialog"),i=t.key==="Enter"&&t.target.closest("summary");e.described&&b(t)&&!s&&!i&&w(e,e.described.rules,t)}function x(e){let{isPuzzle:t,described:s,mistake:i,notice:o}=e,n=c=>{var d;c.preventDefault(),e.send(_(c),((d=c.submitter)==null?void 0:d.dataset.action)==="computer-picks")};if(s===null&&!i)return a`<p class="muted">Looking…</p>`;let l=(o==null?void 0:o.text)||i,r=a`
<button data-action="computer-picks" ?data-unready=${e.isSending}>Let the computer pick the code</button>`;return a`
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
${l?a`<p class="bad" role="alert">${l}</p>`:h}
<button class="primary" data-enter ?data-unready=${e.isSending}>
${e.isSending?"Making the link\u2026":"Make the link"}
</button>
${t?h:r}
</form>
</section>`}function A(e,t){let s=(i,o)=>g(t,i,{onClick:()=>e.edit(n=>n.takeBack(o))});return a`
<div class="secret own-code" role="group" aria-label="Your code" .style=${k(t)}>
${y(t,e.draft.pegs,s)}
<button class="small" data-harmless @click=${()=>e.edit(i=>i.takeBackLast())}>Delete</button>
</div>
${$(e,t)}`}function B(e){var t;return e.isPicked?a`
<p><strong>They get the puzzle that you picked.</strong> <span class="help">${(t=e.described)==null?void 0:t.title}</span></p>
<button @click=${()=>e.choose({isPicked:!1})}>Send a new puzzle instead</button>`:P("Level",Y,e.level,s=>e.choose({level:s}))}function K({game:e,isPuzzle:t}){let s=e==null?void 0:e.catalog.fields.filter(({scope:i,key:o})=>i==="game"&&!(t&&E.includes(o)));return a`
<details>
<summary>Change the rules</summary>
<div class="stack">${e==null?void 0:e.form.draw(s??[])}</div>
</details>`}function M({challenges:e,notes:t}){let s=a`<p class="muted">None yet. Those that you send or play are listed here.</p>`;return a`
<section class="card" aria-labelledby="challenges-title">
<h2 id="challenges-title">Your challenges</h2>
${e.length>0?a`<ul class="lines">${e.map(R)}</ul>`:s}
<div class="notes">${t.map(S)}</div>
</section>`}function R({challenge:e,at:t,title:s,summary:i}){return a`
<li>
<a href="/c/${e}" data-subject=${e}>
<strong>${s}</strong>
<span>${O(t)}</span>
<small class="muted">${i}</small>
</a>
</li>`}export{nt as openNewChallenge};
