import{a as ft}from"./chunk-ETPWNO5M.js";import{a as N}from"./chunk-XTOR3GQE.js";import{Aa as _,Ba as at,C as T,Ca as lt,Da as ct,E as w,G as V,Ja as $,La as pt,M as K,Na as v,Pa as ht,Q as G,Qa as ut,Ra as dt,Sa as P,T as J,Ta as L,V as H,X as j,Y,_ as A,aa as Z,ba as b,ca as q,d as U,e as a,ea as Q,fa as X,g as u,ja as C,l as O,m as x,n as D,na as tt,oa as st,pa as F,qa as et,wa as ot,xa as nt,ya as it,za as rt}from"./chunk-GSPBV3IH.js";var z={pegs:0,symbols:[]};function mt(e,t,s){let o=a`
<button class="primary" data-enter ?data-unready=${e.picks.includes("")}
@click=${()=>e.answer()}>${s.button}</button>`;if(s.kind==="code")return[nt(e,t),it(e,s)];if(s.kind==="pause")return o;if(s.kind==="yes_or_no")return a`
<div class="answer">
<button @click=${()=>e.say("no")}>No</button>
<button class="primary" data-enter @click=${()=>e.say("yes")}>Yes</button>
</div>`;if(s.kind==="choice")return bt(e,s);if(s.taps.length===0)return Ot(e,s);let n=s.taps.map((p,h)=>_t(e,t,p,h)),[{counts:i,mark:r}]=s.taps[0].taps,c=i.length>0?"counts":r&&"marks";return a`<div class="taps" data-clue=${c}>${n}</div>${n.length>1?o:u}`}function bt(e,{choices:t,selected:s}){let o=t.map((n,i)=>a`
<li>
<button class=${i===s?"primary":""} ?data-enter=${i===s}
@click=${()=>e.say(String(i+1))}>
<span class="number">${i+1}</span> ${n}
</button>
</li>`);return a`<ol class="choice-list">${o}</ol>`}function _t(e,t,{taps:s,label:o,peg:n},i){let{picks:r}=e,c=r.length>1,p=s.map(l=>a`
<button aria-label=${l.label} ?data-harmless=${c}
aria-pressed=${c?r[i]===l.text:u}
@click=${()=>e.pick(i,l.text)}>${St(t,l)}</button>`),h=a`<span class="heading" aria-hidden="true">${n?H(t,n):o}</span>`;return a`
<div class="tap-row" role="group" aria-label=${o||"Answers"}>
${o?h:u}
<div>${p}</div>
</div>`}function St(e,{label:t,pegs:s,mark:o,counts:n}){return n.length>0?q(e,{exact:n[0],partial:n[1]}):s?a`<span class="pegs">${[...s].map(i=>H(e,i))}</span>`:o?a`<span class="mark ${o}"></span>`:t}function Ot(e,{label:t,button:s}){return a`
<form class="text-answer" @submit=${async n=>{n.preventDefault();let i=n.target;await e.say(String(new FormData(i).get("text")))&&i.reset()}}>
<input name="text" aria-label=${t} autocomplete="off" autocapitalize="off" spellcheck="false">
<button class="primary">${s}</button>
</form>`}function E(e,t){var c,p;let{view:s,picks:o}=e;if(!(s!=null&&s.question)||!ut(t))return;let n=o.indexOf(""),i=(c=s.question.taps[n])==null?void 0:c.taps.find(({text:h})=>h.toLowerCase()===t.key.toLowerCase()),r=o.map(Boolean).lastIndexOf(!0);i?(e.pick(n,i.text),P(t)):t.key==="Backspace"&&r>=0?(e.pick(r,""),P(t)):dt(e,((p=s.board)==null?void 0:p.rules)??z,t)}var y=class{view=null;draft=new _(null);board=null;picks=[];notice=null;isWorking=!1;constructor(t,s){this.connection=t,this.redraw=s}begin(){}request(t){return this.connection.request(t)}get isComposing(){var t,s;return((s=(t=this.view)==null?void 0:t.question)==null?void 0:s.kind)==="code"}get buttons(){var t,s;return(((s=(t=this.view)==null?void 0:t.question)==null?void 0:s.actions)??[]).map(o=>({label:o.label,word:o.word,isDanger:o.warning!=="",press:()=>this.#o(o)}))}edit(t){t(this.draft),this.notify(null)}answer(){let{draft:t,picks:s}=this;this.isWorking||(s.includes("")?this.notify({text:"Pick one in each row first.",tone:"bad"}):this.isComposing?t.isFull?this.#t():this.notify(t.reminderToFill):this.say(s.join(" ")))}pick(t,s){this.picks.length===1?this.say(s):(this.picks[t]=s,this.notify(null))}say(t){return this.send({type:"act",text:t})}notify(t){this.notice=t,this.redraw()}followLink(){var t;((t=this.notice)==null?void 0:t.text)===w.message&&this.connection.isOpen&&(this.notice=null)}async send(t){if(this.isWorking)return!1;this.isWorking=!0,this.notify(null);let s=await this.request(t);return this.isWorking=!1,this.notify(s?{text:s.message,tone:"bad"}:this.notice),s===null}takeView(t){let{board:s,question:o}=t;xt(this.board,s)?(g(this.board,s)||this.#e(t))&&this.draft.restore():this.draft=new _({pegs:Array((s==null?void 0:s.rules.pegs)??0).fill("")}),this.draft.sent=null,g(gt(this.view),gt(t))||(this.picks=(o==null?void 0:o.taps.map(()=>""))??[]),this.view=t,this.board=s}#e({board:t,said:s}){var n,i;let o=(t==null?void 0:t.pending)||((n=b((t==null?void 0:t.rows)??[]))==null?void 0:n.code);return s.some(({tone:r})=>r==="bad")&&o!==((i=this.draft.sent)==null?void 0:i.code)}async#t(){let{draft:t}=this,s=t.code;t.commit({type:"act"}),!await this.say(s)&&!this.mayHaveCounted&&(t.restore(),this.redraw())}get mayHaveCounted(){return!1}async#o(t){(t.warning===""||await rt(t))&&await this.send({type:"act",action:t.word})}};function g(e,t){return JSON.stringify(e)===JSON.stringify(t)}function xt(e,t){return!e||!t||!g(e.rules,t.rules)?!1:g(e.rows,t.rows.slice(0,e.rows.length))}function gt(e){var t,s,o;return[(t=e==null?void 0:e.question)==null?void 0:t.taps,(s=e==null?void 0:e.board)==null?void 0:s.rows,(o=e==null?void 0:e.board)==null?void 0:o.pending]}var Tt={text:"The connection was lost, so that did not count. Try it again.",tone:"bad"},R=class extends y{isClosed=!1;#e=!1;#t;#o=!1;#n={type:"act"};#s;constructor(t,s,o){let n=new V({opened:()=>this.#a(),failed:o});super(n.connection,()=>{this.#c(),o()}),this.app=t,this.asker=n,this.plan=s,this.#s=s.open()}get back(){return this.plan.back??{label:"Front page",path:"/"}}get mayHaveCounted(){return this.#o}async begin(){this.app.activity||await this.send(this.#s)}close(){this.isClosed=!0,this.connection.stop()}answer(){this.draft.sent?this.begin():super.answer()}async showForm(t,s){await(await this.app.part("activity-forms"))[t](this,s)}startAfresh(t){return this.send({...this.#s,...t,afresh:!0})}followCard(){this.#t!==void 0&&this.#t!==this.asker.card&&this.app.route()}async request(t){if(t.type!=="act")return this.#i(t);if(this.#n=t,!this.#e){let s=await super.request(t);if(s!==w&&(s==null?void 0:s.code)!=="no_activity")return s}return this.#o=!0,this.connection.isOpen?this.#i(this.#s):w}async#i(t){var n;let s=[];this.connection.onActivity=i=>s.unshift(i);let{refusal:o}=await this.asker.askAsMe(t);return this.connection.onActivity=i=>this.takeView(i),o===null&&s.length>0?(this.#e=!1,this.takeView(s[0])):o&&((n=this.plan.deadEnds)!=null&&n.includes(o.code))&&this.app.giveWayTo(this.back.path),o}takeView(t){var r,c;if(t.is_over&&!((r=t.ending)!=null&&r.lines.length)){this.app.go((((c=t.ending)==null?void 0:c.links[0])??this.back).path);return}this.#t!==this.asker.card&&(this.#t=this.asker.card,this.#p());let s=g(this.board,t.board)&&(!this.view||g(this.view.question,t.question));this.#o&&s&&(this.notice=Tt),this.#o=!1,super.takeView(t),G(this.redraw);let{board:o,page:n,retry:i}=t;if(o&&n){let p=[{...this.#s,card:this.#t},this.#n];N(o.rules,n,h=>this.#r([...p,{...i,turn:h}]))}}async#r(t){let s=await this.app.play(t,this.connection);return this.#e=!0,s&&await this.begin(),s}#a(){var t;this.view&&this.app.reloadIfStale(),(t=this.view)!=null&&t.is_over||this.begin(),this.redraw()}get#l(){return`draft:${this.#s.name??this.#s.type}`}#c(){if(this.view&&this.#t===this.asker.card){let t=[this.#t,this.#s];D.remember(this.#l,{about:t,board:this.board,draft:this.draft})}}#p(){let t=D.recall(this.#l),s=g(t==null?void 0:t.about,[this.#t,this.#s]);this.board=s?t.board:null,this.draft=new _(s?t.draft:null),this.#o=this.draft.sent!==null}};var At={game:3,puzzle:6},Ct=3;function B(e,t,s){let{view:o}=e;if(o===null){let k=a`<button @click=${()=>e.begin()}>Ask again</button>${s}`;return a`
<div class="play">
<div class="messages" role="status">${wt(e,z)}</div>
${e.notice?k:u}
</div>`}let{board:n,question:i,ending:r}=o,c=(n==null?void 0:n.rules)??z,p=r||n&&vt(n)&&e.isComposing,h=i&&!(r&&i.kind==="pause"),l=[...t.map(M),...h?(r==null?void 0:r.links.map(S))??[]:[]],f=l.length>0?a`<div class="tools">${l}</div>`:u,d=(i==null?void 0:i.kind)==="text"||(i==null?void 0:i.kind)==="choice";return a`
<div class="play" tabindex="-1" autofocus ?data-needs-height=${p}
?data-lit-rows=${n==null?void 0:n.highlights.length}>
${n?[Et(e,n,e.draft.sent?"":(i==null?void 0:i.label)??""),X(c)]:u}
<div class="dock" ?data-composing=${e.isComposing}>
<div class="messages" role="status" tabindex="0">
${Nt(e,o,c)}
${wt(e,c)}
</div>
${r!=null&&r.share?Lt(r):u}
${d?u:f}
${r&&!h?zt(r):u}
${h?mt(e,c,i):u}
${d?f:u}
</div>
</div>`}function vt({rows:e,remarks:t,is_game:s}){return e.length+(t.length>0?Ct:0)>=At[s?"game":"puzzle"]}function Lt({share:e,share_url:t}){return a`<p class="share-preview">${e}</p>${ht({text:e,url:t,isMain:!0})}`}function M({label:e,press:t,word:s,isDanger:o,isOff:n}){return a`
<button class=${o?"danger":""} data-subject=${s??e} ?disabled=${n}
@click=${t}>${e}</button>`}function Nt(e,{board:t,question:s,said:o,ending:n},i){let r=e.isComposing?"":s==null?void 0:s.label,c=(n==null?void 0:n.lines.map(p=>pt(i,p,()=>{})))??[];return a`
${t!=null&&t.reminder?a`<p class="task">${$(i,t.reminder)}</p>`:u}
${t==null?void 0:t.remarks.map(p=>$t(i,p))}
${o.map(p=>a`<div class="just-said">${$t(i,p)}</div>`)}
${c.length>0?a`<div class="page ending">${c}</div>`:u}
${r?a`<p class="question">${$(i,r)}</p>`:u}
${s!=null&&s.status?a`<p class="muted">${$(i,s.status)}</p>`:u}`}function wt({isWorking:e,notice:t,view:s,connection:o},n){return o.failures>0&&(!t||t.text===w.message)?u:t?a`<p class="notice ${t.tone}">${$(n,t.text)}</p>`:e||!s?a`<p class="thinking muted" aria-hidden="true">One moment…</p>`:u}function $t(e,{text:t,tone:s}){return s==="win"?a`<p class="result" data-won>${$(e,t)}</p>`:a`<p class=${{muted:"muted",good:"notice good strong",bad:"notice hint bad"}[s]??"notice hint"}>${$(e,t)}</p>`}function zt({links:e,share:t}){let s=t?null:e[0],o=e.filter(n=>n!==s);return a`
${o.length>0?a`<div class="tools">${o.map(S)}</div>`:u}
${s?a`<a class="button primary" href=${s.path} data-enter>${s.label}</a>`:u}`}function S({label:e,path:t}){return a`<a class="button" href=${t}>${e}</a>`}function Et(e,t,s){let{rules:o,pending:n,highlights:i}=t,{isComposing:r,draft:c}=e,p=(f,d)=>e.edit(()=>c.toggleHeld(f,d)),h=t.is_game&&r,l=t.rows.map((f,d)=>st(o,f,d+1,{highlights:i,onPegClick:h&&d===t.rows.length-1?p:void 0}));for(n?l.push(F(o,n,r?null:l.length+1,r?"last try":"")):c.sent&&t.is_game&&l.push(F(o,String(c.sent.code),l.length+1,"sending…")),r&&l.push(ot(e,o,(n?t.rows:l).length+1,s));t.is_game&&!t.secret&&l.length<o.guesses;)l.push(et(o,l.length+1));return a`
<div class="board" data-measured ?data-wide=${o.pegs>tt}
?data-by-place=${o.by_place}>
${t.secret||t.caption?Rt(t):u}
${l.length>0?a`<ol class="rows" tabindex="0" aria-label="Guesses">${l}</ol>`:u}
</div>`}function Rt({rules:e,secret:t,caption:s}){return a`
<div class="secret" role="group" aria-label=${s||"the code"} data-state=${t?"revealed":"hidden"}>
${j(e,t?[...t]:Array(e.pegs).fill(J))}
<span class="caption">${s||"the code"}</span>
</div>`}var Bt=["resign","result","previous"],It=3;function Dt(e,t){let s=null,o=new R(e,t,()=>{e.redraw(),s==null||s()}),n=async(l,f)=>{let d=new O,k=()=>a`<div class="sheet-body">${f(()=>d.close())}</div>`,m=()=>d.show(l,k());s=m,m(),await d.closed,s=s===m?null:s},i=new T,r=()=>v(document.querySelector("#app .board > .rows"));i.add(window,"resize",r),i.add(window,"storage",()=>o.followCard()),i.add(window,"keydown",l=>{document.querySelector("dialog[open]")||E(o,l)});let c=C(r),p=C(()=>Mt(o)),h=C(l=>e.announce(l));return document.title=`${t.title} · Mastermind`,{draw:()=>Ht(o,n),settle(){let{view:l,draft:f,notice:d}=o;c(JSON.stringify([l,f,d])),p(JSON.stringify([l,d])),h(l!=null&&l.board?Wt(l.board):"")},close(){i.removeAll(),o.close(),document.querySelectorAll("dialog").forEach(l=>l.close())}}}function Ht(e,t){let{plan:s,back:o,view:n}=e,{options:i}=s,r=n==null?void 0:n.board,{tools:c}=kt(e,t),p=i&&a`<button @click=${()=>e.showForm("showOptions",i)}>New</button>`;return a`
<div class="room kept-activity" ?data-solo=${!(r!=null&&r.is_game&&(n!=null&&n.ending))}
.style=${r?A(r.rules):""} @mousedown=${L}>
<header>
<a class="button" href=${o.path} aria-label=${o.label} title=${o.label}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="M18 10H3M9 4l-6 6 6 6" fill="none"/></svg>
</a>
<div class="title"><h1><bdi>${(r==null?void 0:r.title)??s.title}</bdi></h1></div>
${p??u}
${ct(()=>t("Menu",h=>Pt(e,kt(e,t).others,h)))}
${x(e.connection,{isBrief:!!r})}
</header>
<main>${B(e,c,S(o))}</main>
</div>`}function kt(e,t){let s=[...e.buttons,...Ft(e,t)],o=e.isComposing?Bt:[],n=s.filter(({word:i="",isDanger:r})=>!r&&!o.includes(i));return n.splice(It),{tools:n,others:s.filter(i=>!n.includes(i))}}function Ft(e,t){var c,p;let s=(c=e.view)==null?void 0:c.board;if(!s||!e.isComposing)return[];let o=((p=b(s.rows))==null?void 0:p.code)??"",n=(h,l)=>({label:h,press:()=>t(h,l)}),i=n("Cross off",h=>lt(e,s.rules,h)),r=n("Hold pegs",h=>at(e,s.rules,o,h));return s.is_game?[{...r,isOff:!o},i]:[i]}function Pt(e,t,s){var f,d,k;let{app:o,plan:n,view:i,back:r}=e,c=(f=i==null?void 0:i.board)==null?void 0:f.rules,p=(d=i==null?void 0:i.question)==null?void 0:d.help,h=[...t,...c&&p?[{label:"Help",press:()=>N(c,p)}]:[],...((k=n.menu)==null?void 0:k.call(n,e))??[],{label:"Colors and shapes",press:Z},{label:"My card",press:()=>K("mine",{onChange:()=>o.route()})}],l=m=>()=>{s(),m.press()};return a`
<div class="choices">
${h.map(m=>M({...m,press:l(m)}))}
${S(r)}
</div>`}function Mt({view:e,notice:t}){var o;let s=document.querySelector("#app .messages");s==null||s.scrollTo({top:t||e!=null&&e.said.length?s.scrollHeight:0}),(o=document.querySelector(".choice-list .primary"))==null||o.scrollIntoView({block:"nearest"})}function Wt({rules:e,rows:t,pending:s,is_game:o}){let n=b(t);return!o||!(n!=null&&n.code)||s?"":`Guess ${t.length}: ${Y(e,[...n.code])}. ${Q(n)}.`}var I=class extends y{#e;#t=[];#o;constructor(t,s,o){super(s,o),this.#e=t.slice(0,-1),this.#o=t[t.length-1]}begin(){this.send(this.#o)}async request(t){this.connection.onActivity=o=>{this.#t.length===0&&this.takeView(o)};let s=await this.#n(t);return(s==null?void 0:s.code)==="no_activity"&&(this.#t=[...this.#e],s=await this.#n(t)),s===null&&this.#e.push(t),s}async#n(t){for(;this.#t.length>0;){let s=await this.connection.request(this.#t[0]);if(s)return s;this.#t.shift()}return this.connection.request(t)}};var W=class{#e=new O("activity");closed=this.#e.closed;#t=new T;#o="";#n="";#s;#i;constructor(t,s){this.#i=s,this.#s=new I(t,s,()=>this.redraw()),this.#t.add(window,"keydown",o=>E(this.#s,o)),this.#t.add(window,"resize",()=>this.redraw()),this.closed.then(()=>this.#t.removeAll()),this.#s.begin()}close(){this.#e.close()}redraw(){var n;let t=this.#s,{view:s}=t;if(s!=null&&s.is_over){this.close();return}t.followLink();let o=a`
<div class="room" .style=${s!=null&&s.board?A(s.board.rules):""} @mousedown=${L}>
<div>${x(this.#i,{isBrief:!0})}</div>
${B(t,t.buttons)}
</div>`;this.#e.show(((n=s==null?void 0:s.board)==null?void 0:n.title)??"One moment",o),U(),this.#r(),this.#a()}#r(){let{view:t,draft:s}=this.#s,o=document.querySelector("dialog.activity .rows"),n=JSON.stringify([t,s,o==null?void 0:o.clientHeight]);n!==this.#o&&(this.#o=n,v(o))}#a(){let t=document.querySelector("dialog.activity .link-trouble"),s=(t==null?void 0:t.textContent)??"";s!==this.#n&&(this.#n=s,t==null||t.scrollIntoView({block:"nearest"}))}};var yt={title:"New puzzle",hasField:({part:e,key:t})=>e==="rules"&&t!=="guesses",levels:e=>e.puzzle_levels,presets:e=>e.puzzle_presets},te={learn:{title:"Learn",open:()=>({type:"open_activity",name:"learn"})},puzzle:{title:"Puzzles",open:()=>({type:"open_activity",name:"puzzle"}),options:yt,menu:e=>[{label:"Print a worksheet",press:()=>e.showForm("askForWorksheet",yt)}]},train:{title:"Training",open:()=>({type:"open_activity",name:"train"})},assist:{title:"At a real board",open:()=>({type:"open_activity",name:"assist"}),options:{title:"New board",hasField:({scope:e})=>e==="game"}},maker:{title:"You score",open:()=>({type:"open_activity",name:"maker"}),options:{title:"New code",hasField:({scope:e})=>e==="game",levels:e=>e.levels,usualLevel:"best"}},daily:{title:"Today's code",open:()=>({type:"open_activity",name:"daily",get day(){return ft()}})}};function se(e,t){return{title:"A challenge",open:()=>({type:"open_task",challenge:e,task:t}),back:{label:"The challenge",path:`/c/${e}`},deadEnds:["not_a_player","unknown_challenge","challenge_expired"]}}function ee(e,t,s){return{title:"Homework",open:()=>({type:"open_homework",club:e,homework:t,task:s}),back:{label:"The homework",path:`/club/${e}/homework/${t}`},deadEnds:["not_member","unknown_club","unknown_page"]}}export{W as ActivitySheet,te as SCREENS,ee as homeworkPlan,Dt as openActivity,se as taskPlan};
