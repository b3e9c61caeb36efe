import{a as bt}from"./chunk-ETPWNO5M.js";import{a as F,b as yt}from"./chunk-YNUJALB6.js";import{$ as L,A as tt,B as H,Ca as N,D as st,Da as D,E as et,P as ot,Q as rt,R as W,S as nt,Y as it,Z as at,_ as P,a as G,aa as _,b as i,ba as b,ca as lt,d as u,f as y,g as v,ga as ct,h as k,ha as ht,ia as pt,j as A,ja as ut,k as w,ka as dt,l as J,la as ft,ma as mt,na as gt,p as j,r as Y,ra as wt,t as Q,u as M,ua as $t,v as X,w as Z,y as T}from"./chunk-L3YRKYWI.js";var R={pegs:0,symbols:[]};function kt(e,t,s){let o=i`
<button class="primary" data-enter ?data-unready=${e.picks.includes("")}
@click=${()=>e.answer()}>${s.button}</button>`;if(s.kind==="code")return[ht(e,t),pt(e,s)];if(s.kind==="pause")return o;if(s.kind==="yes_or_no")return i`
<div class="answer">
<button @click=${()=>e.say("no")}>No</button>
<button class="primary" data-enter @click=${()=>e.say("yes")}>Yes</button>
</div>`;if(s.kind==="choice")return At(e,s);if(s.taps.length===0)return Nt(e,s);let r=s.taps.map((n,a)=>Tt(e,t,n,a));return i`<div class="taps">${r}</div>${r.length>1?o:u}`}function At(e,{choices:t,selected:s}){let o=t.map((r,n)=>i`
<li>
<button class=${n===s?"primary":""} ?data-enter=${n===s}
@click=${()=>e.say(String(n+1))}>
<span class="number">${n+1}</span> ${r}
</button>
</li>`);return i`<ol class="choice-list">${o}</ol>`}function Tt(e,t,{taps:s,label:o,peg:r},n){let{picks:a}=e,l=a.length>1,p=s.map(c=>i`
<button aria-label=${c.label} ?data-harmless=${l}
aria-pressed=${l?a[n]===c.text:u}
@click=${()=>e.pick(n,c.text)}>${Lt(t,c)}</button>`),h=i`<span class="heading" aria-hidden="true">${r?M(t,r):o}</span>`;return i`
<div class="tap-row" role="group" aria-label=${o||"Answers"}>
${o?h:u}
<div>${p}</div>
</div>`}function Lt(e,{label:t,pegs:s,mark:o}){return s?i`<span class="pegs">${[...s].map(r=>M(e,r))}</span>`:o?i`<span class="mark ${o}"></span>`:t}function Nt(e,{label:t,button:s}){return i`
<form class="text-answer" @submit=${async r=>{r.preventDefault();let n=r.target;await e.say(String(new FormData(n).get("text")))&&n.reset()}}>
<input name="text" aria-label=${t} autocomplete="off" autocapitalize="off" spellcheck="false">
<button class="primary">${s}</button>
</form>`}function B(e,t){var l,p;let{view:s,picks:o}=e;if(!(s!=null&&s.question)||!it(t))return;let r=o.indexOf(""),n=(l=s.question.taps[r])==null?void 0:l.taps.find(({text:h})=>h.toLowerCase()===t.key.toLowerCase()),a=o.map(Boolean).lastIndexOf(!0);n?(e.pick(r,n.text),P(t)):t.key==="Backspace"&&a>=0?(e.pick(a,""),P(t)):at(e,((p=s.board)==null?void 0:p.rules)??R,t)}var x=class{view=null;draft=new _(null);board=null;picks=[];notice=null;isWorking=!1;constructor(t,s){this.connection=t,this.redraw=s}begin(){}request(t){return this.connection.request(t)}get isComposing(){var t,s;return((s=(t=this.view)==null?void 0:t.question)==null?void 0:s.kind)==="code"}get buttons(){var t,s;return(((s=(t=this.view)==null?void 0:t.question)==null?void 0:s.actions)??[]).map(o=>({label:o.label,word:o.word,isDanger:o.warning!=="",press:()=>this.#s(o)}))}edit(t){t(this.draft),this.notify(null)}answer(){let{draft:t,picks:s}=this;this.isWorking||(s.includes("")?this.notify({text:"Pick one in each row first.",tone:"bad"}):this.isComposing?t.isFull?this.#t():this.notify(t.reminderToFill):this.say(s.join(" ")))}pick(t,s){this.picks.length===1?this.say(s):(this.picks[t]=s,this.notify(null))}say(t){return this.send({type:"act",text:t})}notify(t){this.notice=t,this.redraw()}followLink(){var t;((t=this.notice)==null?void 0:t.text)===w.message&&this.connection.isOpen&&(this.notice=null)}async send(t){if(this.isWorking)return!1;this.isWorking=!0,this.notify(null);let s=await this.request(t);return this.isWorking=!1,this.notify(s?{text:s.message,tone:"bad"}:this.notice),s===null}takeView(t){let{board:s,question:o}=t;Dt(this.board,s)?$(this.board,s)&&this.draft.restore():this.draft=new _({pegs:Array((s==null?void 0:s.rules.pegs)??0).fill("")}),this.draft.sent=null,$(xt(this.view),xt(t))||(this.picks=(o==null?void 0:o.taps.map(()=>""))??[]),this.view=t,this.board=s}async#t(){let{draft:t}=this,s=t.code;t.commit({type:"act"}),!await this.say(s)&&!this.mayHaveCounted&&(t.restore(),this.redraw())}get mayHaveCounted(){return!1}async#s(t){(t.warning===""||await yt(t))&&await this.send({type:"act",action:t.word})}};function $(e,t){return JSON.stringify(e)===JSON.stringify(t)}function Dt(e,t){return!e||!t||!$(e.rules,t.rules)?!1:$(e.rows,t.rows.slice(0,e.rows.length))}function xt(e){var t,s,o;return[(t=e==null?void 0:e.question)==null?void 0:t.taps,(s=e==null?void 0:e.board)==null?void 0:s.rows,(o=e==null?void 0:e.board)==null?void 0:o.pending]}var Ft={text:"The connection was lost, so that did not count. Try it again.",tone:"bad"},I=class extends x{#t;#s=!1;#o={type:"act"};#e;constructor(t,s,o){let r=new J({opened:()=>this.#n(),failed:o});super(r.connection,()=>{this.#a(),o()}),this.app=t,this.asker=r,this.plan=s,this.#e=s.open()}get back(){return this.plan.back??{label:"Front page",path:"/"}}get mayHaveCounted(){return this.#s}async begin(){this.app.activity||(this.connection.onActivity=t=>this.takeView(t),await this.send(this.#e))}startAfresh(t){return this.send({...this.#e,...t,afresh:!0})}followCard(){this.#t!==void 0&&this.#t!==this.asker.card&&this.app.route()}async request(t){var r;let s=t.type==="act";s&&(this.#o=t);let o=s?await super.request(t):(await this.asker.askAsMe(t)).refusal;return!s&&o&&((r=this.plan.deadEnds)!=null&&r.includes(o.code))&&this.app.giveWayTo(this.back.path),s&&(o===w||(o==null?void 0:o.code)==="no_activity")?(this.#s=!0,this.connection.isOpen?(await this.asker.askAsMe(this.#e)).refusal:w):o}takeView(t){if(t.is_over&&t.ending===null){this.app.go(this.back.path);return}this.#t!==this.asker.card&&(this.#t=this.asker.card,this.#l());let s=$(this.board,t.board)&&(!this.view||$(this.view.question,t.question));this.#s&&s&&(this.notice=Ft),this.#s=!1,super.takeView(t),Y(this.redraw);let{board:o,page:r,retry:n}=t;if(o&&r){let a=[{...this.#e,card:this.#t},this.#o];F(o.rules,r,l=>this.#r([...a,{...n,turn:l}]))}}async#r(t){let s=await this.app.play(t,this.connection);return s&&await this.begin(),s}#n(){var t;this.view&&this.app.reloadIfStale(),(t=this.view)!=null&&t.is_over||this.begin(),this.redraw()}get#i(){return`draft:${this.#e.name??this.#e.type}`}#a(){if(this.view&&this.#t===this.asker.card){let t=[this.#t,this.#e];k.remember(this.#i,{about:t,board:this.board,draft:this.draft})}}#l(){let t=k.recall(this.#i),s=$(t==null?void 0:t.about,[this.#t,this.#e]);this.board=s?t.board:null,this.draft=new _(s?t.draft:null),this.#s=this.draft.sent!==null}};function St(e,t){let s=async o=>{var n;if(await e.startAfresh(o))return"";let r=((n=e.notice)==null?void 0:n.text)??w.message;return e.notify(null),r};return Rt(e,t,{title:t.title,button:"Start",carryOut:s})}async function Rt(e,t,s){var V,q;let o=location.pathname,r=await ft();if(r===null){e.notify({text:w.message,tone:"bad"});return}if(o!==location.pathname||document.querySelector("dialog[open]"))return;let n=new y,a=`options:${t.title}`,l=k.recall(a),p=((V=t.presets)==null?void 0:V.call(t,r))??r.presets,h=new gt({...r,presets:p},S);h.rules=(l==null?void 0:l.rules)??h.rules,h.settings={hard:(l==null?void 0:l.hard)??!1};let c=r.fields.filter(t.hasField),f=(q=t.levels)==null?void 0:q.call(t,r),d=(l==null?void 0:l.level)??t.usualLevel??(f==null?void 0:f[0].value),m="",g=!1;async function Ct(O){if(O.preventDefault(),g)return;let C={rules:h.rules,level:d,hard:h.settings.hard};g=!0,S(),m=await s.carryOut(C,new FormData(O.target)),g=!1,S(),m===""&&(k.remember(a,C),n.close())}function S(){let O=vt=>{d=vt,S()},C=i`
<form class="sheet-body" @submit=${Ct}>
${s.fields}
${f?mt("Level",f,d,O):u}
${h.draw(c)}
<div class="form-foot">
${m&&!g?i`<p class="bad" role="alert">${m}</p>`:u}
<button class="primary" ?data-unready=${g}>${g?"Working on it\u2026":s.button}</button>
</div>
</form>`;n.show(s.title,C)}S()}function E(e,t,s){let{view:o}=e;if(o===null){let c=i`<button @click=${()=>e.begin()}>Ask again</button>${s}`;return i`
<div class="play">
<div class="messages" role="status">${_t(e,R)}</div>
${e.notice?c:u}
</div>`}let{board:r,question:n,ending:a}=o,l=(r==null?void 0:r.rules)??R,p=!!a||!!(r!=null&&r.remarks.length)&&e.isComposing,h=n&&!(a&&n.kind==="pause");return i`
<div class="play" tabindex="-1" autofocus ?data-needs-height=${p}
?data-lit-rows=${r==null?void 0:r.highlights.length}>
${r?[zt(e,r,(n==null?void 0:n.label)??""),et(l)]:u}
<div class="dock" ?data-composing=${e.isComposing}>
<div class="messages" role="status" tabindex="0">
${Bt(e,o,l)}
${_t(e,l)}
</div>
${a!=null&&a.share?wt({text:a.share}):u}
${t.length>0?i`<div class="tools">${t.map(U)}</div>`:u}
${h?kt(e,l,n):u}
${a?Et(a):u}
</div>
</div>`}function U({label:e,press:t,word:s,isDanger:o}){return i`
<button class=${o?"danger":""} data-subject=${s??e} @click=${t}>${e}</button>`}function Bt(e,{board:t,question:s,said:o,ending:r},n){let a=[...(t==null?void 0:t.remarks)??[],...o],l=e.isComposing?"":s==null?void 0:s.label,p=(r==null?void 0:r.lines.map(h=>lt(n,h,()=>{})))??[];return i`
${t!=null&&t.reminder?i`<p class="strong">${b(n,t.reminder)}</p>`:u}
${a.map(h=>It(n,h))}
${p.length>0?i`<div class="page ending">${p}</div>`:u}
${l?i`<p class="question">${b(n,l)}</p>`:u}
${s!=null&&s.status?i`<p class="muted">${b(n,s.status)}</p>`:u}`}function _t({isWorking:e,notice:t,view:s},o){return t?i`<p class="notice ${t.tone}">${b(o,t.text)}</p>`:e||!s?i`<p class="thinking muted" aria-hidden="true">Thinking…</p>`:u}function It(e,{text:t,tone:s}){return s==="win"?i`<p class="result" data-won>${b(e,t)}</p>`:i`<p class=${{muted:"muted",good:"notice good strong",bad:"notice hint bad"}[s]??"notice hint"}>${b(e,t)}</p>`}function Et({links:e}){let[t,...s]=e.map(({label:o,path:r},n)=>i`
<a class="button ${n===0?"primary":""}" href=${r}>${o}</a>`);return i`${t}${s.length>0?i`<div class="tools">${s}</div>`:u}`}function zt(e,t,s){let{rules:o,pending:r,highlights:n}=t,{isComposing:a,draft:l}=e,p=(f,d)=>e.edit(()=>l.toggleHeld(f,d)),h=t.is_game&&a,c=t.rows.map((f,d)=>rt(o,f,d+1,{highlights:n,onPegClick:h&&d===t.rows.length-1?p:void 0}));for(r?c.push(W(o,r,a?null:c.length+1,"")):l.sent&&t.is_game&&c.push(W(o,String(l.sent.code),c.length+1,"sending\u2026")),a&&c.push(ct(e,o,(r?t.rows:c).length+1,s));t.is_game&&!t.secret&&c.length<o.guesses;)c.push(nt(o,c.length+1));return i`
<div class="board" data-measured ?data-wide=${o.pegs>ot}
?data-by-place=${o.by_place}>
${t.secret||t.caption?Mt(t):u}
${c.length>0?i`<ol class="rows" tabindex="0" aria-label="Guesses">${c}</ol>`:u}
</div>`}function Mt({rules:e,secret:t,caption:s}){return i`
<div class="secret" role="group" aria-label=${s||"the code"} data-state=${t?"revealed":"hidden"}>
${X(e,t?[...t]:Array(e.pegs).fill(Q))}
<span class="caption">${s||"the code"}</span>
</div>`}var Ht=["result"];function Wt(e,t){let s=null,o=new I(e,t,()=>{e.redraw(),s==null||s()}),r=async(c,f)=>{let d=new y,m=()=>i`<div class="sheet-body">${f(()=>d.close())}</div>`,g=()=>d.show(c,m());s=g,g(),await d.closed,s=s===g?null:s},n=new A,a=()=>N(document.querySelector("#app .board > .rows"));n.add(window,"resize",a),n.add(window,"storage",()=>o.followCard()),n.add(window,"keydown",c=>{document.querySelector("dialog[open]")||B(o,c)});let l=D(a),p=D(()=>Vt(o)),h=D(c=>e.announce(c));return document.title=`${t.title} \xB7 Mastermind`,{draw:()=>Pt(o,r),settle(){let{view:c,draft:f,notice:d}=o;l(JSON.stringify([c,f,d])),p(JSON.stringify([c,d])),h(c!=null&&c.board?qt(c.board):"")},close(){n.removeAll(),o.connection.stop(),document.querySelectorAll("dialog").forEach(c=>c.close())}}}function Pt(e,t){let{plan:s,back:o,view:r}=e,{options:n}=s,a=r==null?void 0:r.board,l=[...e.buttons.filter(h=>!Ot(h)),...Ut(e,t)],p=n&&i`<button @click=${()=>St(e,n)}>New</button>`;return i`
<div class="room kept-activity" .style=${a?T(a.rules):""} @mousedown=${L}>
<header>
<a class="button" href=${o.path} aria-label=${o.label} title=${o.label}>
<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="M18 10H3M9 4l-6 6 6 6" fill="none"/></svg>
</a>
<div class="title"><h1><bdi>${(a==null?void 0:a.title)??s.title}</bdi></h1></div>
${p??u}
${$t(()=>t("Menu",h=>Kt(e,h)))}
${v(e.connection)}
</header>
<main>${E(e,l,i`<a class="button" href=${o.path}>${o.label}</a>`)}</main>
</div>`}function Ot({word:e="",isDanger:t}){return t||Ht.includes(e)}function Ut(e,t){var a,l;let s=(a=e.view)==null?void 0:a.board;if(!s||!e.isComposing)return[];let o=s.is_game&&((l=H(s.rows))==null?void 0:l.code),r=(p,h)=>({label:p,press:()=>t(p,h)}),n=r("Cross off",p=>dt(e,s.rules,p));return o?[r("Hold pegs",p=>ut(e,s.rules,o,p)),n]:[n]}function Kt(e,t){var c,f,d;let{app:s,plan:o,view:r,back:n}=e,a=(c=r==null?void 0:r.board)==null?void 0:c.rules,l=(f=r==null?void 0:r.question)==null?void 0:f.help,p=[...a&&l?[{label:"Help",press:()=>F(a,l)}]:[],...((d=o.menu)==null?void 0:d.call(o,e))??[],{label:"Colors and shapes",press:tt},{label:"My card",press:()=>j("mine",{onChange:()=>s.route()})},...e.buttons.filter(Ot)],h=m=>()=>{t(),m.press()};return i`
<div class="choices">
${p.map(m=>U({...m,press:h(m)}))}
<a class="button" href=${n.path}>${n.label}</a>
</div>`}function Vt({view:e,notice:t}){var o;let s=document.querySelector("#app .messages");s==null||s.scrollTo({top:t||e!=null&&e.said.length?s.scrollHeight:0}),(o=document.querySelector(".choice-list .primary"))==null||o.scrollIntoView({block:"nearest"})}function qt({rules:e,rows:t,pending:s,is_game:o}){let r=H(t);return!o||!(r!=null&&r.code)||s?"":`Guess ${t.length}: ${Z(e,[...r.code])}. ${st(r)}.`}var z=class extends x{#t;#s=[];#o;constructor(t,s,o){super(s,o),this.#t=t.slice(0,-1),this.#o=t[t.length-1],s.onActivity=r=>{this.#s.length===0&&this.takeView(r)}}begin(){this.send(this.#o)}async request(t){let s=await this.#e(t);return(s==null?void 0:s.code)==="no_activity"&&(this.#s=[...this.#t],s=await this.#e(t)),s===null&&this.#t.push(t),s}async#e(t){for(;this.#s.length>0;){let s=await this.connection.request(this.#s[0]);if(s)return s;this.#s.shift()}return this.connection.request(t)}};var K=class{#t=new y("activity");closed=this.#t.closed;#s=new A;#o="";#e="";#r;#n;constructor(t,s){this.#n=s,this.#r=new z(t,s,()=>this.redraw()),this.#s.add(window,"keydown",o=>B(this.#r,o)),this.#s.add(window,"resize",()=>this.redraw()),this.closed.then(()=>this.#s.removeAll()),this.#r.begin()}close(){this.#t.close()}redraw(){var r;let t=this.#r,{view:s}=t;if(s!=null&&s.is_over){this.close();return}t.followLink();let o=i`
<div class="room" .style=${s!=null&&s.board?T(s.board.rules):""} @mousedown=${L}>
<div>${v(this.#n)}</div>
${E(t,t.buttons)}
</div>`;this.#t.show(((r=s==null?void 0:s.board)==null?void 0:r.title)??"One moment",o),G(),this.#i(),this.#a()}#i(){let{view:t,draft:s}=this.#r,o=document.querySelector("dialog.activity .rows"),r=JSON.stringify([t,s,o==null?void 0:o.clientHeight]);r!==this.#o&&(this.#o=r,N(o))}#a(){let t=document.querySelector("dialog.activity .link-trouble"),s=(t==null?void 0:t.textContent)??"";s!==this.#e&&(this.#e=s,t==null||t.scrollIntoView({block:"nearest"}))}};var le={learn:{title:"Learn",open:()=>({type:"open_activity",name:"learn"})},puzzle:{title:"Puzzles",open:()=>({type:"open_activity",name:"puzzle"}),options:{title:"New puzzle",hasField:({part:e,key:t})=>e==="rules"&&t!=="guesses"}},train:{title:"Training",open:()=>({type:"open_activity",name:"train"})},daily:{title:"Today's code",open:()=>({type:"open_activity",name:"daily",get day(){return bt()}})}};function ce(e,t){return{title:"A challenge",open:()=>({type:"open_task",challenge:e,task:t}),back:{label:"The challenge",path:`/c/${e}`},deadEnds:["not_a_player","unknown_challenge","challenge_expired"]}}export{K as ActivitySheet,le as SCREENS,Wt as openActivity,ce as taskPlan};
