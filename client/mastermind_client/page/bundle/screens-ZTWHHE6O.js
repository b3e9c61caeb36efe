import{a as $t}from"./chunk-ETPWNO5M.js";import{a as z}from"./chunk-OEZGFXEU.js";import{$a as L,A as F,Aa as nt,Ba as it,C as T,Ca as M,D as G,Da as rt,E as A,Ja as at,Ka as lt,La as ct,Ma as pt,Na as _,O as J,Oa as ht,Pa as ut,Qa as dt,Ra as $,Ta as mt,U as j,V as Y,Va as N,Xa as ft,Ya as gt,Za as wt,_a as W,d as K,e as a,ea as Z,g as d,ia as q,ka as P,l,ma as Q,n as O,na as X,o as x,p as H,pa as v,qa as tt,ra as b,sa as st,ua as et,va as ot,za as C}from"./chunk-YTMG2MSN.js";var B={pegs:0,symbols:[]};function kt(e,t,s){let o=a`
<button class="primary" data-enter ?data-unready=${e.picks.includes("")}
@click=${()=>e.answer()}>${s.button}</button>`;if(s.kind==="code")return[lt(e,t),ct(e,s)];if(s.kind==="pause")return o;if(s.kind==="yes_or_no")return a`
<div class="answer">
<button @click=${()=>e.say("no")}>${l.tr("No")}</button>
<button class="primary" data-enter @click=${()=>e.say("yes")}>${l.tr("Yes")}</button>
</div>`;if(s.kind==="choice")return Tt(e,s);if(s.taps.length===0)return Ct(e,s);let n=s.taps.map((h,u)=>At(e,t,h,u)),[{counts:i,mark:r}]=s.taps[0].taps,p=i.length>0?"counts":r&&"marks";return a`<div class="taps" data-clue=${p}>${n}</div>${n.length>1?o:d}`}function Tt(e,{choices:t,selected:s}){let o=t.map((n,i)=>a`
<li>
<button class=${i===s?"primary":""} ?data-enter=${i===s}
@click=${()=>e.say(String(i+1))}>
<span class="number">${i+1}</span> ${n}
</button>
</li>`);return a`<ol class="choice-list">${o}</ol>`}function At(e,t,{taps:s,label:o,peg:n},i){let{picks:r}=e,p=r.length>1,h=s.map(c=>a`
<button aria-label=${c.label} ?data-harmless=${p}
aria-pressed=${p?r[i]===c.text:d}
@click=${()=>e.pick(i,c.text)}>${vt(t,c)}</button>`),u=a`<span class="heading" aria-hidden="true">${n?P(t,n):o}</span>`;return a`
<div class="tap-row" role="group" aria-label=${o||l.tr("Answers")}>
${o?u:d}
<div>${h}</div>
</div>`}function vt(e,{label:t,pegs:s,mark:o,counts:n}){return n.length>0?st(e,{exact:n[0],partial:n[1]}):s?a`<span class="pegs">${[...s].map(i=>P(e,i))}</span>`:o?a`<span class="mark ${o}"></span>`:t}function Ct(e,{label:t,button:s}){return a`
<form class="text-answer" @submit=${async n=>{n.preventDefault();let i=n.target;await e.say(String(new FormData(i).get("text")))&&i.reset()}}>
<input name="text" aria-label=${t} autocomplete="off" autocapitalize="off" spellcheck="false">
<button class="primary">${s}</button>
</form>`}function E(e,t){var p,h;let{view:s,picks:o}=e;if(!(s!=null&&s.question)||!gt(t))return;let n=o.indexOf(""),i=(p=s.question.taps[n])==null?void 0:p.taps.find(({text:u})=>u.toLowerCase()===t.key.toLowerCase()),r=o.map(Boolean).lastIndexOf(!0);i?(e.pick(n,i.text),W(t)):t.key==="Backspace"&&r>=0?(e.pick(r,""),W(t)):wt(e,((h=s.board)==null?void 0:h.rules)??B,t)}var y=class{view=null;draft=new _(null);outline=null;picks=[];notice=null;isWorking=!1;constructor(t,s){this.connection=t,this.redraw=s}begin(){}request(t){return this.connection.request(t)}get isComposing(){var t,s;return((s=(t=this.view)==null?void 0:t.question)==null?void 0:s.kind)==="code"}get buttons(){var t,s;return(((s=(t=this.view)==null?void 0:t.question)==null?void 0:s.actions)??[]).map(o=>({label:o.label,word:o.word,isDanger:o.warning!=="",press:()=>this.#o(o)}))}edit(t){t(this.draft),this.notify(null)}answer(){let{draft:t,picks:s}=this;this.isWorking||(s.includes("")?this.notify({text:l.tr("Pick one in each row first."),tone:"bad"}):this.isComposing?t.isFull?this.#t():this.notify(t.reminderToFill):this.say(s.join(" ")))}pick(t,s){this.picks.length===1?this.say(s):(this.picks[t]=s,this.notify(null))}say(t){return this.send({type:"act",text:t})}notify(t){this.notice=t,this.redraw()}followLink(){this.notice===T&&this.connection.isOpen&&(this.notice=null)}async send(t){if(this.isWorking)return!1;this.isWorking=!0,this.notify(null);let s=await this.request(t);return this.isWorking=!1,this.notify(s?G(s):this.notice),s===null}takeView(t){let{board:s,question:o}=t,n=s&&yt(s);Nt(this.outline,n)?(this.hasSameBoard(t)||this.#e(t))&&this.draft.restore():this.draft=new _({pegs:Array((s==null?void 0:s.rules.pegs)??0).fill("")}),this.draft.sent=null,w(bt(this.view),bt(t))||(this.picks=(o==null?void 0:o.taps.map(()=>""))??[]),this.view=t,this.outline=n}#e({board:t,said:s}){var n,i;let o=(t==null?void 0:t.pending)||((n=b((t==null?void 0:t.rows)??[]))==null?void 0:n.code);return s.some(({tone:r})=>r==="bad")&&o!==((i=this.draft.sent)==null?void 0:i.code)}async#t(){let{draft:t}=this,s=t.code;t.commit({type:"act"}),!await this.say(s)&&!this.mayHaveCounted&&(t.restore(),this.redraw())}hasSameBoard({board:t}){return this.view?w(this.view.board,t):w(this.outline,t&&yt(t))}get mayHaveCounted(){return!1}async#o(t){(t.warning===""||await pt(t))&&await this.send({type:"act",action:t.word})}};function w(e,t){return JSON.stringify(e)===JSON.stringify(t)}function yt({rules:e,rows:t,pending:s,secret:o}){return{rules:[e.pegs,e.guesses,e.by_place,e.symbols.map(({symbol:n})=>n)],rows:t.map(({code:n,clue:i})=>[n,i==null?void 0:i.marks]),pending:s,secret:o}}function Nt(e,t){return!e||!t||!w(e.rules,t.rules)?!1:w(e.rows,t.rows.slice(0,e.rows.length))}function bt(e){var t,s,o;return[(t=e==null?void 0:e.question)==null?void 0:t.taps,(s=e==null?void 0:e.board)==null?void 0:s.rows,(o=e==null?void 0:e.board)==null?void 0:o.pending]}var Lt={text:l.tr("The connection was lost, so that did not count. Try it again."),tone:"bad"},R=class extends y{isClosed=!1;#e=!1;#t;#o=!1;#n={type:"act"};#s;constructor(t,s,o){let n=new J({opened:()=>this.#a(),failed:o});super(n.connection,()=>{this.#c(),o()}),this.app=t,this.asker=n,this.plan=s,this.#s=s.open()}get back(){return this.plan.back??{label:l.tr("Front page"),path:"/"}}get mayHaveCounted(){return this.#o}async begin(){this.app.activity||await this.send(this.#s)}close(){this.isClosed=!0,this.connection.stop()}answer(){this.draft.sent?this.begin():super.answer()}async showForm(t,s){await(await this.app.part("activity-forms"))[t](this,s)}startAfresh(t){return this.send({...this.#s,...t,afresh:!0})}followCard(){this.#t!==void 0&&this.#t!==this.asker.card&&this.app.route()}async request(t){if(t.type!=="act")return this.#i(t);if(this.#n=t,!this.#e){let s=await super.request(t);if(s!==F&&(s==null?void 0:s.code)!=="no_activity")return s}return this.#o=!0,this.connection.isOpen?this.#i(this.#s):F}async#i(t){var n;let s=[];this.connection.onActivity=i=>s.unshift(i);let{refusal:o}=await this.asker.askAsMe(t);return this.connection.onActivity=i=>this.takeView(i),o===null&&s.length>0?(this.#e=!1,this.takeView(s[0])):o&&((n=this.plan.deadEnds)!=null&&n.includes(o.code))&&this.app.giveWayTo(this.back.path),o}takeView(t){var r,p;if(t.is_over&&!((r=t.ending)!=null&&r.lines.length)){this.app.go((((p=t.ending)==null?void 0:p.links[0])??this.back).path);return}this.#t!==this.asker.card&&(this.#t=this.asker.card,this.#p());let s=this.hasSameBoard(t)&&(!this.view||w(this.view.question,t.question));this.#o&&s&&(this.notice=Lt),this.#o=!1,super.takeView(t),Z(this.redraw);let{board:o,page:n,retry:i}=t;if(o&&n){let h=[{...this.#s,card:this.#t},this.#n];z(o.rules,n,u=>this.#r([...h,{...i,turn:u}]))}}async#r(t){let s=await this.app.play(t,this.connection);return this.#e=!0,s&&await this.begin(),s}#a(){var t;this.view&&this.app.reloadIfStale(),(t=this.view)!=null&&t.is_over||this.begin(),this.redraw()}get#l(){return`draft:${this.#s.name??this.#s.type}`}#c(){if(this.view&&this.#t===this.asker.card){let t=[this.#t,this.#s];H.remember(this.#l,{about:t,outline:this.outline,draft:this.draft})}}#p(){let t=H.recall(this.#l),s=w(t==null?void 0:t.about,[this.#t,this.#s]);this.outline=s?t.outline:null,this.draft=new _(s?t.draft:null),this.#o=this.draft.sent!==null}};var zt={game:3,puzzle:6},Bt=3;function I(e,t,s){let{view:o}=e;if(o===null){let k=a`<button @click=${()=>e.begin()}>${l.tr("Ask again")}</button>${s}`;return a`
<div class="play">
<div class="messages" role="status">${_t(e,B)}</div>
${e.notice?k:d}
</div>`}let{board:n,question:i,ending:r}=o,p=(n==null?void 0:n.rules)??B,h=r||n&&Et(n)&&e.isComposing,u=i&&!(r&&i.kind==="pause"),c=[...t.map(U),...u?(r==null?void 0:r.links.map(S))??[]:[]],f=c.length>0?a`<div class="tools">${c}</div>`:d,m=(i==null?void 0:i.kind)==="text"||(i==null?void 0:i.kind)==="choice";return a`
<div class="play" tabindex="-1" autofocus ?data-needs-height=${h}
?data-lit-rows=${n==null?void 0:n.highlights.length}>
${n?[Ht(e,n,e.draft.sent?"":(i==null?void 0:i.label)??""),ot(p)]:d}
<div class="dock" ?data-composing=${e.isComposing}>
<div class="messages" role="status" tabindex="0">
${It(e,o,p)}
${_t(e,p)}
</div>
${r!=null&&r.share?Rt(r):d}
${m?d:f}
${r&&!u?Dt(r):d}
${u?kt(e,p,i):d}
${m?f:d}
</div>
</div>`}function Et({rows:e,remarks:t,is_game:s}){return e.length+(t.length>0?Bt:0)>=zt[s?"game":"puzzle"]}function Rt({share:e,share_url:t}){return a`<p class="share-preview">${e}</p>${ft({text:e,url:t,isMain:!0})}`}function U({label:e,press:t,word:s,isDanger:o,isOff:n}){return a`
<button class=${o?"danger":""} data-subject=${s??e} ?disabled=${n}
@click=${t}>${e}</button>`}function It(e,{board:t,question:s,said:o,ending:n},i){let r=e.isComposing?"":s==null?void 0:s.label,p=(n==null?void 0:n.lines.map(h=>mt(i,h,()=>{})))??[];return a`
${t!=null&&t.reminder?a`<p class="task">${$(i,t.reminder)}</p>`:d}
${t==null?void 0:t.remarks.map(h=>St(i,h))}
${o.map(h=>a`<div class="just-said">${St(i,h)}</div>`)}
${p.length>0?a`<div class="page ending">${p}</div>`:d}
${r?a`<p class="question">${$(i,r)}</p>`:d}
${s!=null&&s.status?a`<p class="muted">${$(i,s.status)}</p>`:d}`}function _t({isWorking:e,notice:t,view:s,connection:o},n){return o.failures>0&&(!t||t===T)?d:t?a`<p class="notice ${t.tone}">${$(n,t.text)}</p>`:e||!s?a`<p class="thinking muted" aria-hidden="true">${l.tr("One moment…")}</p>`:d}function St(e,{text:t,tone:s}){return s==="win"?a`<p class="result" data-won>${$(e,t)}</p>`:a`<p class=${{muted:"muted",good:"notice good strong",bad:"notice hint bad"}[s]??"notice hint"}>${$(e,t)}</p>`}function Dt({links:e,share:t}){let s=t?null:e[0],o=e.filter(n=>n!==s);return a`
${o.length>0?a`<div class="tools">${o.map(S)}</div>`:d}
${s?a`<a class="button primary" href=${s.path} data-enter>${s.label}</a>`:d}`}function S({label:e,path:t}){return a`<a class="button" href=${t}>${e}</a>`}function Ht(e,t,s){let{rules:o,pending:n,highlights:i}=t,{isComposing:r,draft:p}=e,h=(f,m)=>e.edit(()=>p.toggleHeld(f,m)),u=t.is_game&&r,c=t.rows.map((f,m)=>it(o,f,m+1,{highlights:i,onPegClick:u&&m===t.rows.length-1?h:void 0}));if(n){let f=r?l.trc("beside a row: the latest attempt","last try"):"";c.push(M(o,n,r?null:c.length+1,f))}else p.sent&&t.is_game&&c.push(M(o,String(p.sent.code),c.length+1,l.tr("sending…")));for(r&&c.push(at(e,o,(n?t.rows:c).length+1,s));t.is_game&&!t.secret&&c.length<o.guesses;)c.push(rt(o,c.length+1));return a`
<div class="board" data-measured ?data-wide=${o.pegs>nt}
?data-by-place=${o.by_place}>
${t.secret||t.caption?Ft(t):d}
${c.length>0?a`<ol class="rows" tabindex="0" aria-label=${l.tr("Guesses")}>${c}</ol>`:d}
</div>`}function Ft({rules:e,secret:t,caption:s}){let o=s||l.tr("the code");return a`
<div class="secret" role="group" aria-label=${o} data-state=${t?"revealed":"hidden"}>
${Q(e,t?[...t]:Array(e.pegs).fill(q))}
<span class="caption">${o}</span>
</div>`}var Pt=["resign","result","previous"],Mt=3;function Wt(e,t){let s=null,o=new R(e,t,()=>{e.redraw(),s==null||s()}),n=async(c,f)=>{let m=new O,k=()=>a`<div class="sheet-body">${f(()=>m.close())}</div>`,g=()=>m.show(c,k());s=g,g(),await m.closed,s=s===g?null:s},i=new x,r=()=>N(document.querySelector("#app .board > .rows"));i.add(window,"resize",r),i.add(window,"storage",()=>o.followCard()),i.add(window,"keydown",c=>{document.querySelector("dialog[open]")||E(o,c)});let p=C(r),h=C(()=>Gt(o)),u=C(c=>e.announce(c));return document.title=`${t.title} · Mastermind`,{draw:()=>Ut(o,n),settle(){let{view:c,draft:f,notice:m}=o;p(JSON.stringify([c,f,m])),h(JSON.stringify([c,m])),u(c!=null&&c.board?Jt(c.board):"")},close(){i.removeAll(),o.close(),document.querySelectorAll("dialog").forEach(c=>c.close())}}}function Ut(e,t){let{plan:s,back:o,view:n}=e,{options:i}=s,r=n==null?void 0:n.board,{tools:p}=Ot(e,t),h=()=>t(l.tr("Menu"),c=>Kt(e,Ot(e,t).others,c)),u=i&&a`
<button @click=${()=>e.showForm("showOptions",i)}>
${l.trc("a short button: start another","New")}
</button>`;return a`
<div class="room kept-activity" ?data-solo=${!(r!=null&&r.is_game&&(n!=null&&n.ending))}
.style=${r?v(r.rules):""} @mousedown=${L}>
<header>
<a class="button" href=${o.path} aria-label=${o.label} title=${o.label}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="M18 10H3M9 4l-6 6 6 6" fill="none"/></svg>
</a>
<div class="title"><h1><bdi>${(r==null?void 0:r.title)??s.title}</bdi></h1></div>
${u??d}
${dt(h)}
${A(e.connection,{isBrief:!!r})}
</header>
<main>${I(e,p,S(o))}</main>
</div>`}function Ot(e,t){let s=[...e.buttons,...Vt(e,t)],o=e.isComposing?Pt:[],n=s.filter(({word:i="",isDanger:r})=>!r&&!o.includes(i));return n.splice(Mt),{tools:n,others:s.filter(i=>!n.includes(i))}}function Vt(e,t){var p,h;let s=(p=e.view)==null?void 0:p.board;if(!s||!e.isComposing)return[];let o=((h=b(s.rows))==null?void 0:h.code)??"",n=(u,c)=>({label:u,press:()=>t(u,c)}),i=n(l.tr("Cross off"),u=>ut(e,s.rules,u)),r=n(l.tr("Hold pegs"),u=>ht(e,s.rules,o,u));return s.is_game?[{...r,isOff:!o},i]:[i]}function Kt(e,t,s){var f,m,k;let{app:o,plan:n,view:i,back:r}=e,p=(f=i==null?void 0:i.board)==null?void 0:f.rules,h=(m=i==null?void 0:i.question)==null?void 0:m.help,u=[...t,...p&&h?[{label:l.tr("Help"),press:()=>z(p,h)}]:[],...((k=n.menu)==null?void 0:k.call(n,e))??[],{label:l.tr("Colors and shapes"),press:tt},{label:l.tr("My card"),press:()=>j("mine",{onChange:()=>o.route()})}],c=g=>()=>{s(),g.press()};return a`
<div class="choices">
${u.map(g=>U({...g,press:c(g)}))}
${S(r)}
</div>
${Y()}`}function Gt({view:e,notice:t}){var o;let s=document.querySelector("#app .messages");s==null||s.scrollTo({top:t||e!=null&&e.said.length?s.scrollHeight:0}),(o=document.querySelector(".choice-list .primary"))==null||o.scrollIntoView({block:"nearest"})}function Jt({rules:e,rows:t,pending:s,is_game:o}){let n=b(t);return!o||!(n!=null&&n.code)||s?"":et(t.length,X(e,[...n.code]),n)}var D=class extends y{#e;#t=[];#o;constructor(t,s,o){super(s,o),this.#e=t.slice(0,-1),this.#o=t[t.length-1]}begin(){this.send(this.#o)}async request(t){this.connection.onActivity=o=>{this.#t.length===0&&this.takeView(o)};let s=await this.#n(t);return(s==null?void 0:s.code)==="no_activity"&&(this.#t=[...this.#e],s=await this.#n(t)),s===null&&this.#e.push(t),s}async#n(t){for(;this.#t.length>0;){let s=await this.connection.request(this.#t[0]);if(s)return s;this.#t.shift()}return this.connection.request(t)}};var V=class{#e=new O("activity");closed=this.#e.closed;#t=new x;#o="";#n="";#s;#i;constructor(t,s){this.#i=s,this.#s=new D(t,s,()=>this.redraw()),this.#t.add(window,"keydown",o=>E(this.#s,o)),this.#t.add(window,"resize",()=>this.redraw()),this.closed.then(()=>this.#t.removeAll()),this.#s.begin()}close(){this.#e.close()}redraw(){var n;let t=this.#s,{view:s}=t;if(s!=null&&s.is_over){this.close();return}t.followLink();let o=a`
<div class="room" .style=${s!=null&&s.board?v(s.board.rules):""} @mousedown=${L}>
<div>${A(this.#i,{isBrief:!0})}</div>
${I(t,t.buttons)}
</div>`;this.#e.show(((n=s==null?void 0:s.board)==null?void 0:n.title)??l.tr("One moment"),o),K(),this.#r(),this.#a()}#r(){let{view:t,draft:s}=this.#s,o=document.querySelector("dialog.activity .rows"),n=JSON.stringify([t,s,o==null?void 0:o.clientHeight]);n!==this.#o&&(this.#o=n,N(o))}#a(){let t=document.querySelector("dialog.activity .link-trouble"),s=(t==null?void 0:t.textContent)??"";s!==this.#n&&(this.#n=s,t==null||t.scrollIntoView({block:"nearest"}))}};var xt={name:"puzzle",title:l.tr("New puzzle"),hasField:({part:e,key:t})=>e==="rules"&&t!=="guesses",levels:e=>e.puzzle_levels,presets:e=>e.puzzle_presets},de={learn:{title:l.tr("Learn"),open:()=>({type:"open_activity",name:"learn"})},puzzle:{title:l.tr("Puzzles"),open:()=>({type:"open_activity",name:"puzzle"}),options:xt,menu:e=>[{label:l.tr("Print a worksheet"),press:()=>e.showForm("askForWorksheet",xt)}]},train:{title:l.tr("Training"),open:()=>({type:"open_activity",name:"train"})},assist:{title:l.tr("At a real board"),open:()=>({type:"open_activity",name:"assist"}),options:{name:"assist",title:l.tr("New board"),hasField:({scope:e})=>e==="game"}},maker:{title:l.trc("a title: you give the clues","You score"),open:()=>({type:"open_activity",name:"maker"}),options:{name:"maker",title:l.tr("New code"),hasField:({scope:e})=>e==="game",levels:e=>e.levels,usualLevel:"best"}},daily:{title:l.tr("Today's code"),open:()=>({type:"open_activity",name:"daily",get day(){return $t()}})}};function me(e,t){return{title:l.tr("A challenge"),open:()=>({type:"open_task",challenge:e,task:t}),back:{label:l.tr("The challenge"),path:`/c/${e}`},deadEnds:["not_a_player","unknown_challenge","challenge_expired"]}}function fe(e,t,s){return{title:l.tr("Homework"),open:()=>({type:"open_homework",club:e,homework:t,task:s}),back:{label:l.tr("The homework"),path:`/club/${e}/homework/${t}`},deadEnds:["not_member","unknown_club","unknown_page"]}}export{V as ActivitySheet,de as SCREENS,fe as homeworkPlan,Wt as openActivity,me as taskPlan};
