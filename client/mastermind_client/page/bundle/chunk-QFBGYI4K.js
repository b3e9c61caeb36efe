import{$ as It,Aa as b,Ba as J,Ca as Jt,D as Ot,Da as zt,E as xt,F as P,G as Ct,Ga as Qt,H as Tt,J as Nt,K as L,L as K,M as I,N as M,O as k,Q as At,R as Et,T as Rt,U as _,W as j,X as Pt,_ as Lt,b as o,ba as Mt,d as c,da as Bt,e as pt,ea as v,f as ft,fa as B,ga as qt,ha as q,ia as Dt,j as S,k as f,ka as Ft,la as N,m as mt,ma as Ht,n as gt,na as Wt,o as $t,oa as Gt,p as wt,pa as Ut,q as V,r as bt,ra as Y,s as yt,sa as Vt,t as T,ta as Kt,u as St,ua as jt,v as kt,va as O,x as _t,xa as Yt,y as $,z as vt,za as D}from"./chunk-NV5V7NIO.js";function ze(s){return o`
<div class="outside">
<header><a href="/">${Ct()}<span class="unseen">front page</span></a></header>
<main class="card">${Cs(s)}</main>
</div>`}function Cs(s){return s.stage==="shut out"?Is(s):s.stage==="door"?Ns(s):s.stage==="who"?Ls(s):o`
<h1>Room <span class="code">${s.code}</span></h1>
<p class="muted">Connecting…</p>
${S(s.connection)}`}function Ts(s){let t=o`<span translate="no" dir="auto">${s.owner}</span>`;return o`<p class="muted">${t} · ${Nt(s)}</p>`}function Ns(s){let{listing:t,visitor:e}=s;return o`
<h1>Room <span class="code">${s.code}</span></h1>
${t?Ts(t):c}
${S(s.connection)}
${e==null?void 0:e.seats.map(n=>As(s,n))}
${e!=null&&e.isCardSeated?o`<h2>Or are you someone else?</h2>`:c}
${Es(s)}
${e?Ps(s,e):c}
${It()}
<a class="quiet" href="/">See the open rooms</a>`}function As(s,t){return o`
<button class="primary" ?disabled=${s.isKnocking} @click=${()=>s.knock(t)}>
<span>Carry on as <bdi translate="no">${t.name}</bdi></span>
</button>`}function Es(s){let{listing:t,refusal:e,visitor:n,isKnocking:i}=s,a=n==null?void 0:n.isCardSeated,r=(t==null?void 0:t.password)??!0,l=e!==null&&(t!==null||e.code!=="password_required"),d=o`
<label class="field">Name
<input name="name" required ?autofocus=${!a} autocomplete="off" enterkeyhint="go"
dir="auto" .value=${s.name}>
</label>`,h=o`
<label class="field">Password
<input name="password" type="password" autocomplete="off" .value=${s.password}>
</label>`,u=o`
<button class=${a?"":"primary"} name="play" ?disabled=${i}>Play</button>`;return o`
<form class="stack" @submit=${m=>Rs(s,m)}>
${n?d:c}
${r?h:c}
${l?o`<p class="bad" role="alert">${e.message}</p>`:c}
${n?u:c}
<button name="watch" formnovalidate ?disabled=${i}>Watch</button>
</form>`}function Rs(s,t){var n;t.preventDefault();let e=new FormData(t.target);s.answer({name:String(e.get("name")??"").trim(),password:String(e.get("password")??""),watch:((n=t.submitter)==null?void 0:n.getAttribute("name"))==="watch"})}function Ps(s,t){let e=i=>P(i,{onChange:()=>s.changePerson()}),n=!!(t.card||t.name);return o`
<div class="tools">
<button @click=${()=>e("type")}>I have a card</button>
${n?o`<button @click=${()=>e("forget")}>Not me</button>`:c}
</div>`}function Ls(s){var n;let t=o`<bdi translate="no">${(n=s.visitor)==null?void 0:n.name}</bdi>`,e=o`<bdi translate="no">${s.name}</bdi>`;return o`
<h1>Are you ${t}?</h1>
<p role="alert">${t} was the last to play on this device.</p>
${S(s.connection)}
<button ?disabled=${s.isKnocking} @click=${()=>s.answerWho(!1)}>
<span>Yes, but call me ${e}</span>
</button>
<button ?disabled=${s.isKnocking} @click=${()=>s.answerWho(!0)}>
No, I am someone else
</button>
<button @click=${()=>s.returnToDoor()}>Back</button>`}function Is(s){let{title:t,text:e,retry:n}=Ms(s),i=o`
<button class="primary" @click=${()=>s.tryAgain()}>${n}</button>`;return o`
<h1>${t}</h1>
<p role="alert">${e}</p>
${n?i:c}
<a class="button ${n?"":"primary"}" href="/">See the open rooms</a>`}function Ms({code:s,refusal:t}){switch(t==null?void 0:t.code){case"replaced":return{title:"You are playing somewhere else",text:`Your seat in room ${s} is open in another tab, or on another device.`,retry:"Play here"};case"unknown_room":return{title:`There is no room ${s}`,text:"It may have closed. Check the code with the host, or choose an open room."};case"room_closed":return{title:`Room ${s} has closed`,text:"Thanks for playing."};case"removed":return{title:"You were removed",text:`The owner removed you from room ${s}.`};default:return{title:`Cannot enter room ${s}`,text:(t==null?void 0:t.message)??"",retry:"Try again"}}}var Xt=10;function z({text:s,tone:t,ticking:e,deadline:n},i){if(n===null)return o`<span class="status ${t}">${s}</span>`;let[a,r]=e.split("{time}"),l=o`<span class="time">${Q(n-i)}</span>`;return o`<span class="status ${t}">${a}${l}${r}</span>`}function Zt({connection:s,now:t},{status:e}){return z(s.failures>0?{...e,deadline:null}:e,t)}function ts({name:s,closeness:t}){if(t===null)return c;let{share:e,text:n,brief:i}=t;return o`
<div class="closeness" role="meter" aria-label="How close ${s} is" aria-valuetext=${n}
aria-valuenow=${Math.round(e*100)}>
<span class="track"><span class="fill" .style=${`--share: ${e}`}></span></span>
<span class="left">${i}</span>
</div>`}function ss({connection:s,now:t},{clock:e}){if(e===null||s.failures>0)return c;let{label:n,deadline:i,since:a,stopped_at:r}=e,l=r??0;return i!==null?l=i-t:a!==null&&(l=Math.floor(t-a)),o`
<div class="round-clock" role="timer" ?data-urgent=${i!==null&&l<=Xt}>
<bdi>${n}</bdi> <strong>${Q(l)}</strong>
</div>`}function F(s,t){return s===null?c:o`
<span class="clock" role="timer" aria-label="Time left"
?data-urgent=${s-t<=Xt}>${Q(s-t)}</span>`}function Q(s){let t=Math.max(0,Math.ceil(s));return`${Math.floor(t/60)}:${String(t%60).padStart(2,"0")}`}var Bs="It is your turn in the game.",qs="A board is being presented.",es="A round is being played.";function X({view:s,isComposing:t}){return s!=null&&s.presentation?qs:!(s!=null&&s.round)||s.round.over?"":t&&s.question.kind!=="propose"?Bs:es}function nn(s){let t="",e="";return()=>{var r;let n=X(s),i=document.querySelector("dialog[open] .news");i===null?t=n:(n!==t||(r=s.sheet)!=null&&r.isReview||s.app.activity)&&(t="");let a=n===t?"":n;i&&pt(a?Ds(s,a):c,i),a&&a!==e&&(i==null||i.scrollIntoView({block:"nearest"})),e=a}}function Ds(s,t){var n;let e=()=>{document.querySelectorAll("dialog").forEach(i=>i.close()),s.show(null)};return o`
<div class="round-news" ?data-awaited=${t!==es}>
<p role="alert">${t}</p>
${s.connection.failures===0?F(((n=s.view)==null?void 0:n.my_deadline)??null,s.now):c}
<button @click=${e}>Go there</button>
</div>`}var A=class{pass={};seats=[];#t;#s;constructor(t,e){this.#t=t,this.#s=e}get card(){return this.pass.card??this.#e}get cards(){let t=[this.#e,...this.#i.map(({card:e})=>e)];return[...new Set(t.flatMap(e=>e??[]))]}get isCardSeated(){return this.seats.some(({card:t})=>t===this.card)}get isForgotten(){let{cards:t}=this;return[this.pass,...this.seats].some(({card:e})=>e&&!t.includes(e))}get name(){return(this.card===this.#e?f.recall("name"):this.pass.name)??""}get visit(){return yt(this.#t)}findPass(){let t=this.visit.card??this.#e;this.pass=this.#i.find(e=>!e.card||e.card===t)??{}}async findSeats(){let t=[];for(let e of this.cards){let{refusal:n,name:i}=await this.#r(e);if((n==null?void 0:n.code)==="bad_card")this.doWithout(e);else{if(n)return n;i&&t.push({card:e,name:i})}}return this.seats=t,null}async followRenaming(){this.pass.card&&await this.#r(this.pass.card)}arrive(t,{name:e,password:n}){var l;let{server:i,token:a,card:r=this.pass.card}=t;if(a)St({...t,card:r});else{let d={name:e??((l=this.visit.watching)==null?void 0:l.name)??"",password:n};gt(t),V(this.#t,{card:r,server:i}),T(this.#t,{card:r,watching:d})}this.findPass(),e&&this.keepName(e)}keepName(t){this.card===this.#e?f.remember("name",t):this.#a({name:t});let{card:e,watching:n}=this.visit;n&&T(this.#t,{card:e,watching:{...n,name:t}})}resumeVisit(){T(this.#t,{card:this.pass.card,seated:!0})}endVisit(){T(this.#t,{card:this.pass.card})}giveUpSeat(){let{token:t}=this.pass;t&&!this.visit.watching&&this.#a({token:void 0,formerToken:t}),this.endVisit()}doWithout(t){t===this.#e&&$t(this.#s.server),bt(this.#t,t),this.findPass()}get#e(){return mt(this.#s.server)}get#i(){let{server:t}=this.#s;return wt(this.#t).filter(e=>!e.card||e.server===t)}#a(t){this.pass={...this.pass,...t},V(this.#t,{card:this.pass.card,...t})}async#r(t){let e=await this.#s.hello({card:t,room:this.#t});return e.banned&&t===this.card?this.keepName(""):e.given_name&&t===this.card&&this.keepName(e.given_name),e}};var Fs=2e3,ns=["rate_limited","storage_failed","too_many_attempts"],is=["password_required","wrong_password","banned"],Hs=["bad_name","too_long","room_locked","room_full",...is,...ns],Ws={code:"bad_token",message:"Your seat is gone. You can join again."},H=class{stage="connecting";listing=null;refusal=null;#t=null;#s=null;#e=0;#i;constructor(t,e,n,{isBigScreen:i,onOutside:a}){this.app=t,this.code=e,this.connection=n,this.#i=a,this.visitor=i?null:new A(e,n);let r=this.visitor?this.visitor.visit.watching:f.recall(`big-screen:${e}`);this.password=(r==null?void 0:r.password)??"",addEventListener("storage",this.#u)}close(){clearTimeout(this.#e),removeEventListener("storage",this.#u)}get isKnocking(){return this.#t!==null}get name(){var t,e,n;return((t=this.#s)==null?void 0:t.name)??((e=this.visitor)!=null&&e.isCardSeated?"":(n=this.visitor)==null?void 0:n.name)}takeListing(t){t?(this.listing=t,this.#o("door",this.refusal)):this.shutOut({code:"unknown_room",message:""})}takeSeat(t){var n;let{password:e}=this;this.visitor?this.visitor.arrive(t,{name:(n=this.#t)==null?void 0:n.name,password:e}):f.remember(`big-screen:${this.code}`,{password:e}),this.#t=null,this.#s=null}answer({name:t,password:e,watch:n}){var h;let{visitor:i}=this,a=((h=this.#s)==null?void 0:h.name)===t?this.#s.isNewcomer:void 0,r=i!=null&&i.isCardSeated?t!=="":a,l=i!=null&&i.card?i.name:"",d=t&&l&&t.toLowerCase()!==l.toLowerCase();this.password=e,this.#s={name:t,watch:n,isNewcomer:r},d&&r===void 0?this.#o("who",null):this.knock(this.#s)}answerWho(t){this.#s&&(this.#s.isNewcomer=t,this.knock(this.#s))}knock(t){this.#t=t,this.refusal=null,this.connection.isOpen&&this.enter(),this.app.redraw()}changePerson(){this.visitor=new A(this.code,this.connection),this.password="",this.#s=null,this.returnToDoor()}returnToDoor(){var t;(t=this.visitor)==null||t.endVisit(),this.#c()}tryAgain(){var t,e;((t=this.refusal)==null?void 0:t.code)==="replaced"&&((e=this.visitor)==null||e.resumeVisit()),this.#c()}leave(){var t;(t=this.visitor)==null||t.giveUpSeat(),this.app.go("/")}async enter(){let{visitor:t,password:e}=this;if(this.stage==="shut out"){t==null||t.findPass(),await(t==null?void 0:t.followRenaming());return}if(t===null){await this.#n({role:"spectator",screen:!0,password:e});return}t.findPass();let{seated:n,watching:i}=t.visit,{card:a,token:r}=t.pass;this.#t?await this.#r(t,this.#t):i&&a?await this.#n({role:"spectator",name:i.name||void 0,card:a,password:e}):r&&(n||!a)?await this.#n({token:r,card:a}):await this.#a()}shutOut(t){var e,n,i;this.connection.stop(),t.code==="removed"?((e=this.visitor)==null||e.giveUpSeat(),this.connection.start()):t.code==="room_closed"?(n=this.visitor)==null||n.giveUpSeat():t.code==="replaced"&&((i=this.visitor)==null||i.endVisit()),t.code==="unknown_room"&&f.recall("last-room")===this.code&&f.remember("last-room",null),this.#o("shut out",t)}async#a(){var t;await((t=this.visitor)==null?void 0:t.findSeats()),await this.connection.request({type:"list",room:this.code})}async#r(t,e){let n=await t.findSeats(),{password:i}=this;if(n)this.#d(n);else if("card"in e)await(t.seats.some(({card:r})=>r===e.card)?this.#n({card:e.card}):this.#l());else if(e.watch){let a=e.isNewcomer?void 0:t.card;await this.#n({role:"spectator",name:e.name||void 0,card:a,password:i})}else if(e.isNewcomer)await this.#n({name:e.name,password:i});else if(t.isCardSeated)this.#l();else{let{card:a,pass:r}=t;await this.#n({name:e.name,password:i,card:a,former_token:r.formerToken})}}#l(){this.#t=null,this.#o("door",null)}async#n(t){var r;let{card:e,token:n,password:i}=t,a=await this.connection.request({...t,type:"join",room:this.code,password:i||void 0,features:_t});e&&(a==null?void 0:a.code)==="bad_card"?(n||(r=this.visitor)==null||r.doWithout(e),await this.#n({...t,card:void 0})):a&&this.#d(a)}#d(t){var n,i,a;if(t===$)return;let e=this.isKnocking;this.#t=null,t.code==="banned"&&!((n=this.#s)!=null&&n.isNewcomer)&&(this.#s=null,(i=this.visitor)==null||i.keepName("")),t.code==="bad_token"?((a=this.visitor)==null||a.giveUpSeat(),this.refusal=Ws,this.#a()):!e&&ns.includes(t.code)?this.#e=setTimeout(()=>this.connection.start(),Fs):(e?Hs:is).includes(t.code)?e||this.visitor===null?this.#o("door",t):(this.visitor.endVisit(),this.refusal=t,this.#a()):this.shutOut(t)}#c(){this.#t=null,this.connection.start(),this.#o("connecting",null)}#o(t,e){this.stage=t,this.refusal=e,this.#i(),this.app.redraw()}#u=()=>{var t;(t=this.visitor)!=null&&t.isForgotten&&this.changePerson()}};async function os(s,t){var l,d;let e=s.view;s.show(null);let n=await s.app.play([t],s.connection),{view:i}=s,a=(i==null?void 0:i.renamed_at)===(e==null?void 0:e.renamed_at),r=((l=i==null?void 0:i.round)==null?void 0:l.number)===((d=e==null?void 0:e.round)==null?void 0:d.number);return n&&a&&r&&s.sheet===null&&!X(s)}function Z(s,t){if(s.view===null)return;let{page:e,retry:n}=t,{rules:i}=s.view;s.notice=null;let a=e.details.length>0,r=()=>a&&s.detailsShown?e.details:e.lines,l=()=>{var u;s.detailsShown=!s.detailsShown,s.app.redraw(),(u=document.querySelector("#sheet .sheet-body"))==null||u.scrollTo({top:0})},d=()=>o`
<button @click=${l}>${s.detailsShown?"Hide the details":"Show the details"}</button>`,h=async u=>{n&&await os(s,{...n,turn:u})&&(Z(s,t),zt(u))};s.show({title:e.title,mayHoldNames:!0,isReview:!!n,draw:()=>o`
<div class="page" tabindex="0" role="document">
${r().map(u=>Jt(i,u,h))}
</div>
${a?d():c}`})}function tt(s){var t;return!!(s!=null&&s.solo&&((t=s.round)!=null&&t.over))}function as(s,t){return tt(s)?o`
<a class=${t} href="/daily">Today's code</a>
<a class=${t} href="/learn">Learn</a>
<a class=${t} href="/puzzle">Puzzles</a>
<a class=${t} href="/stats">Statistics</a>`:c}var Gs=250,Us=8,Vs=["guess","code","propose"],rs=class{view=null;draft=new Y(null);notice=null;sheet=null;invitation=null;secretShown=!1;detailsShown=!1;panelShown=!1;unreadChat=!1;#t=[];#s=!1;#e=new Set;#i=!1;#a=0;#r;constructor(t,e,{isBigScreen:n}){this.app=t,this.code=e,this.connection=new vt({opened:()=>this.#h(),received:a=>this.#p(a),failed:()=>t.redraw(),dismissed:a=>this.admission.shutOut({code:a,message:""})});let i=()=>{var a;(a=t.activity)==null||a.close(),this.view=null,this.sheet=null,this.notice=null,this.#t=[]};this.admission=new H(t,e,this.connection,{isBigScreen:n,onOutside:i}),this.connection.start(),this.#r=setInterval(()=>this.#u(),Gs),document.title=`Room ${e} \xB7 Mastermind`}close(){this.connection.stop(),clearInterval(this.#r),this.admission.close(),tt(this.view)&&kt(this.code)}get now(){return Date.now()/1e3+this.#a}get isComposing(){var t;return Vs.includes(((t=this.view)==null?void 0:t.question.kind)??"")}get announcements(){var e;return(((e=this.view)==null?void 0:e.announcements)??[]).filter(({seq:n})=>this.#t.some(i=>i.seq===n))}async leave(){var t;((t=this.view)==null?void 0:t.seat)===null?this.admission.leave():await this.send({type:"leave"})&&(f.remember(this.#o,null),this.admission.leave())}async send(t){var a,r;let e=JSON.stringify(t);if(this.#e.has(e))return!1;this.#e.add(e);let n=this.#s?await this.connection.request(t):$;this.#e.delete(e);let i="turn"in t&&t.turn!==((r=(a=this.view)==null?void 0:a.question.command)==null?void 0:r.turn);return n&&!i&&this.notify({text:n.message,tone:"bad"}),n===null}edit(t){var e;t(this.draft),this.#i=!1,((e=this.notice)==null?void 0:e.tone)==="bad"&&(this.notice=null),this.#c(),this.app.redraw()}answer(){var e,n;let t=(e=this.view)==null?void 0:e.question.command;!t||this.draft.sent||this.#i&&this.#l||(this.isComposing?this.#l?this.notify(this.draft.reminderToFill):((n=this.view)==null?void 0:n.question.kind)==="propose"?this.#d(t):(this.notice=null,this.secretShown=!1,this.edit(i=>i.commit(t)),this.#i=!0,this.#n()):this.send(t))}get#l(){return this.isComposing&&!this.draft.isFull}notify(t){this.notice=t,this.app.redraw()}show(t){this.sheet=t,this.app.redraw()}toggleSecret(){this.secretShown=!this.secretShown,this.app.redraw()}togglePanel(){var t;this.panelShown=!this.panelShown,this.unreadChat=!1,((t=this.notice)==null?void 0:t.tone)==="bad"&&(this.notice=null),this.app.redraw()}async#n(){let t=this.draft.sent;if(t===null||!this.#s)return;let e=await this.connection.request(t);e&&e!==$&&this.draft.sent===t&&(this.edit(n=>n.restore()),this.notify({text:e.message,tone:"bad"}))}async#d(t){await this.send({...t,code:this.draft.code})&&(this.edit(e=>e.beginRow()),this.#i=!0)}#c(){var t;(t=this.view)!=null&&t.seat&&f.remember(this.#o,this.draft)}get#o(){var e;let t=(e=this.admission.visitor)==null?void 0:e.pass.card;return t?`draft:${this.code}:${t}`:`draft:${this.code}`}#u(){var i,a,r;let t=this.#t.length>0;this.#t=this.#t.filter(({until:l})=>l>this.now);let e=((i=this.view)==null?void 0:i.players.map(l=>l.status))??[],n=((r=(a=this.view)==null?void 0:a.round)==null?void 0:r.clock)||e.some(({deadline:l})=>l!==null);(t||n)&&this.app.redraw()}#h(){this.#s=!1,this.view&&this.app.reloadIfStale(),this.admission.enter()}#p(t){t.type==="view"?(this.#a=t.now-Date.now()/1e3,this.#m(t.view)):t.type==="seated"?this.admission.takeSeat(t):t.type==="rooms"?this.admission.takeListing(t.rooms[0]):t.type==="remark"?this.#f(t.text):t.type==="error"?this.notify({text:t.message,tone:"bad"}):t.type==="page"?Z(this,t):t.type==="file"&&Ot(t)}#f(t){let{view:e}=this;e&&(this.notice=null,this.edit(n=>n.keepHint(t,e)))}#m(t){var n;let e=this.view;this.view=t,this.admission.stage="inside",e===null&&(this.draft=new Y(t.seat?f.recall(this.#o):null)),t.renamed_at>((e==null?void 0:e.renamed_at)??0)&&((n=this.admission.visitor)==null||n.followRenaming()),this.draft.follow(t),this.#c(),e&&this.#$(e,t),this.#s||(this.#s=!0,this.#g(e)),Tt(()=>this.app.redraw())}#g(t){var e,n,i,a;((e=this.notice)==null?void 0:e.text)===$.message&&(this.notice=null),this.#n(),t!=null&&t.counting&&this.connection.request({type:"count",on:!0}),t!=null&&t.facts&&this.connection.request({type:"facts",on:!0}),t!=null&&t.focus&&((n=t.round)==null?void 0:n.number)===((a=(i=this.view)==null?void 0:i.round)==null?void 0:a.number)&&this.connection.request({type:"look",seat:t.focus,passing:!0})}#$(t,e){var u,m,y,C,g,rt,lt,ct,dt,ut,ht;(((u=t.round)==null?void 0:u.number)!==((m=e.round)==null?void 0:m.number)||((y=t.round)==null?void 0:y.over)!==((C=e.round)==null?void 0:C.over))&&(this.notice=null,this.secretShown=!1);let n=((g=e.round)==null?void 0:g.over)&&!((rt=t.round)!=null&&rt.over),i=(lt=e.round)==null?void 0:lt.just_solved;(n||i&&i!==((ct=t.round)==null?void 0:ct.just_solved))&&(this.#t=[]),e.renamed_at>t.renamed_at&&(this.notice=null,this.sheet=(dt=this.sheet)!=null&&dt.mayHoldNames?null:this.sheet),JSON.stringify(e.question.command)!==JSON.stringify(t.question.command)&&((ut=this.notice)==null?void 0:ut.tone)==="bad"&&(this.notice=null),(e.question.kind!==t.question.kind&&this.isComposing||e.presentation&&!t.presentation)&&(this.panelShown=!1);let l=((ht=_(t.announcements))==null?void 0:ht.seq)??0,d=this.now+Us,h=e.announcements.filter(({seq:U})=>U>l);h.length>0&&(this.#t=h.map(({seq:U})=>({seq:U,until:d}))),JSON.stringify(e.chat)!==JSON.stringify(t.chat)&&!this.panelShown&&(this.unreadChat=!0)}};function E(s,{rules:t},e,n="The code"){let i=Ks(s,e),a=At(t,e);i&&s.secretShown?a=i:i&&(a=i.map(u=>u===K?K:L));let r=e.state==="typing"&&s.isComposing&&s.draft.sent===null,l=(u,m)=>I(t,u,{onClick:r?()=>s.edit(y=>y.takeBack(m)):void 0}),h=o`
<button class="small" @click=${u=>{u.stopPropagation(),s.toggleSecret()}}>
${s.secretShown?"Hide":"Show"} <span class="unseen">the code</span>
</button>`;return o`
<div class="secret" role="group" aria-label=${n} data-state=${e.state}>
${k(t,a,l)}
${i?h:o`<bdi class="caption">${e.caption}</bdi>`}
</div>`}function Ks({draft:s},t){return t.state==="typing"?s.sent?[...String(s.sent.code)]:s.pegs:t.state==="hidden"&&t.pegs?[...t.pegs]:null}function Hn(s,t,e,n){let{rules:i}=t,a=n.is_mine&&s.isComposing&&t.question.kind!=="code",r=(d,h)=>s.edit(u=>u.toggleHeld(d,h)),l=n.rows.map((d,h)=>{var u;return B(i,d,h+1,{highlights:n.is_mine?(u=s.draft.hint)==null?void 0:u.highlights:[],onPegClick:a&&d===st(t)?r:void 0})});for(a&&(s.draft.sent&&l.push(qt(i,String(s.draft.sent.code),l.length+1,"sending\u2026")),l.length<i.guesses&&l.push(Wt(s,i,l.length+1,s.draft.sent?"":t.question.label)));l.length<i.guesses;)l.push(q(i,l.length+1));return o`
<section class="board" data-measured aria-label=${e.featured_title}
?data-wide=${i.pegs>v} ?data-by-place=${i.by_place}>
${E(s,t,e.code)}
<ol class="rows" tabindex="0" aria-label="Guesses">${l}</ol>
</section>`}function st(s){var e;let t=(e=s.round)==null?void 0:e.boards.find(n=>n.is_mine);return t&&_(t.rows.filter(n=>n.code!==null))}function x({round:s}){return s==null?void 0:s.boards.find(t=>t.seat===s.featured)}var js="Scan it with a phone's camera, on the same network.",Ys="Scan it with a phone's camera, or send the link to a friend.";async function ls(s){try{return await(await fetch(`/${s}/invitation.json`)).json()}catch{return{address:`${location.origin}/${s}`,qr:[]}}}function Js(s){return o`
${xt(s.qr,`QR code for ${s.address}`)}
<p class="address">${s.address}</p>`}async function cs(s){let t=await ls(s.code),e=t.public?Ys:js;s.show({title:`Invite to room ${s.code}`,draw:()=>{var n;return o`
<div class="invitation">
${Js(t)}
<p class="muted">${((n=s.view)==null?void 0:n.door.closed)||e}</p>
${Qt({url:t.address})}
<a class="button" href="/${s.code}/watch" target="_blank">Open the big screen</a>
</div>`}})}async function Kn(s){s.invitation=await ls(s.code),s.app.redraw()}var et=["previous","next","name","back"];function p(s,t){return s.offers.find(e=>e.action.word===t)}function W(s,t){var e;return(e=p(s,"show"))==null?void 0:e.choices.find(({command:n})=>n.seat===t.seat)}function ds(s){return et.flatMap(e=>p(s,e)??[]).filter(({command:e})=>(e==null?void 0:e.type)!=="look")}function w({action:s,label:t}){return t||s.label||s.word[0].toUpperCase()+s.word.slice(1)}function us(s){let t=()=>{var e;return s.view&&Vt(s,s.view.rules,((e=st(s.view))==null?void 0:e.code)??"",()=>s.show(null))};s.show({title:"Hold pegs",draw:t})}function hs(s){let t=()=>s.view&&Kt(s,s.view.rules,()=>s.show(null));s.show({title:"Cross off",draw:t})}async function ps(s){let t=await Mt();if(t===null||s.view===null){s.notify({text:$.message,tone:"bad"});return}let e=new Bt(t,()=>s.app.redraw(),s.view),n=JSON.stringify(e.rules),i="",a=()=>{var h;let l=((h=s.view)==null?void 0:h.settings_table.filter(({changeable:u})=>!u))??[];if(l.length===0)return e.draw(t.fields);let d=t.fields.filter(({key:u})=>!l.some(m=>m.key===u));return o`${e.drawFields(d)}${zs(l)}`},r=async l=>{l.preventDefault();let d=await s.connection.request({type:"configure",rules:JSON.stringify(e.rules)===n?void 0:e.rules,settings:e.settings});d?(i=d.message,s.app.redraw()):s.show(null)};s.show({title:"Rules and settings",draw:()=>o`
<form class="stack" @submit=${r}>
${a()}
<div class="form-foot">
${i?o`<p class="bad" role="alert">${i}</p>`:c}
<button class="primary">Save</button>
</div>
</form>`})}function zs(s){let t=s.map(({label:e,text:n})=>o`<dt>${e}</dt><dd>${n}</dd>`);return o`
<h3>Fixed during play</h3>
<dl class="fixed-settings">${t}</dl>`}function fs(s){var e,n;let t=()=>{var i;return(i=s.view)!=null&&i.summary?gs(s,s.view.summary):c};s.show({title:((n=(e=s.view)==null?void 0:e.summary)==null?void 0:n.title)??"",draw:t})}function ms(s,t){return o`
<section class="card"><h2>${t.title}</h2>${gs(s,t)}</section>`}function gs(s,{remarks:t,boards:e,pending:n}){var a;let i=(a=s.view)==null?void 0:a.rules;return o`
<div class="summary">
${t.map(({text:r,tone:l})=>o`<p class=${l}>${i&&b(i,r)}</p>`)}
${n?o`<p class="muted">${n}</p>`:c}
${e.length>0?o`<ul>${e.map(r=>Qs(s,r))}</ul>`:c}
</div>`}function Qs(s,{name:t,reason:e,command:n}){let a=o`
<button class="small" aria-label="Present ${t}'s board" data-subject=${t}
@click=${()=>{s.panelShown=!1,s.show(null),n&&s.send(n)}}>Present</button>`;return o`
<li>
<p><strong><bdi>${t}</bdi></strong> <span class="help">${e}</span></p>
${n?a:c}
</li>`}function R(s,{question:t,chosen:e,detail:n,answers:i}){let a=i.map(({label:r,proceed:l})=>o`<button class="danger" @click=${l}>${r}</button>`);s.show({title:t,mayHoldNames:!0,draw:()=>o`
${e?o`<p class="strong"><bdi>${e}</bdi></p>`:c}
${n?o`<p>${n}</p>`:c}
<div class="choices">
<button @click=${()=>s.show(null)}>Cancel</button>
${a}
</div>`})}var ws=["review","details"],Xs=[...ws,"export"],Zs=12,$s={text:"Thinking\u2026",tone:"muted"},te=new Map([["hold",us],["cross",hs],["settings",ps],["summary",fs]]);function bs(s,t){let{action:e,command:n,choices:i}=t;s.show(null);let a=te.get(e.word);a?a(s):e.word==="play"&&n===null?s.admission.returnToDoor():e.word==="hint"&&n?ys(s,{...n,guess:s.draft.isFull?s.draft.code:""}):n&&i.length===0?nt(s,t,{label:"",command:n}):ws.includes(e.word)&&i.length===1?nt(s,t,i[0]):se(s,t)}function se(s,t){let e="",i=o`
<input type="search" aria-label="Find" placeholder="Find" dir="auto" @input=${r=>{e=r.target.value.trim().toLowerCase(),s.app.redraw()}}>`,a=()=>{let l=t.choices.filter(({label:h})=>h.toLowerCase().includes(e)).map(h=>o`
<button @click=${()=>nt(s,t,h)}><bdi>${h.label}</bdi></button>`),d=o`<p class="muted">There is nothing to choose from.</p>`;return o`
${t.choices.length>Zs?i:c}
${l.length>0?o`<div class="choices">${l}</div>`:d}`};s.show({title:w(t),draw:a,mayHoldNames:!0})}function nt(s,t,e){let{command:n}=e;t.asks_for?ee(s,t,e):t.action.warning?ne(s,t,e):Xs.includes(t.action.word)?(s.detailsShown=t.action.word==="details",ys(s,n)):it(s,t,n)}async function ys(s,t){s.show(null),s.notify($s),await s.send(t),s.notice===$s&&s.notify(null)}function ee(s,t,{label:e,command:n}){var C;let{asks_for:i,answers:a,fills:r}=t,l=async g=>{s.notice=null,await s.send({...n,[r]:g})&&s.show(null)},d=g=>{g.preventDefault(),l(new FormData(g.target).get(r))},h=o`
<label class="field">${i}
<input name=${r} required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
</label>`,u=a.map(g=>o`<button type="button" @click=${()=>l(g.value)}>${g.label}</button>`),m=o`
<p>${i}</p>
<div class="choices" role="group" aria-label=${i}>${u}</div>`,y=()=>o`
<form class="stack" @submit=${d}>
<p class="strong"><bdi>${e}</bdi></p>
${a.length>0?m:h}
${s.notice?o`<p class="bad" role="alert">${s.notice.text}</p>`:c}
${a.length>0?c:o`<button class="primary">${w(t)}</button>`}
</form>`;s.notice=null,s.show({title:w(t),draw:y,mayHoldNames:!0}),(C=document.querySelector("#sheet form input, #sheet form button"))==null||C.focus()}function ne(s,t,{label:e,command:n}){let{extra:i}=t,a=t.warning||t.action.warning,r=[{label:w(t),proceed:()=>it(s,t,n)}];if(i){let l=()=>it(s,{...t,then:i.command},n);r.push({label:i.label,proceed:l})}e?R(s,{question:w(t),chosen:e,detail:a,answers:r}):R(s,{question:a,answers:r})}async function it(s,{then:t},e){s.notice=null,s.show(null),await s.send(e)&&t&&await s.send(t)}var ie=["resume","deal","skip","hint","hold","cross","summary","review","export","next","pause","hurry","swap"],oe=["review","export"],ae=["shuffle","move","computer","settings","swap"],re=["previous","next"],le=3;function yi(s,t){let e=ot(t).map(n=>at(s,n));return o`
${t.leaving?ce(s,t):c}
${e.length>0?o`<div class="tools">${e}</div>`:c}
${s.isComposing?Gt(s,t.rules):c}
${de(s,t)}`}function ce(s,t){let e=x(t),n=e&&Ft(e)&&W(t,e);return n?o`<button @click=${()=>s.send(n.command)}>Open the pegs</button>`:c}function ot(s){var i,a,r;if(s.presentation)return ds(s);let t=s.round?ie:ae;p(s,"back")&&(t=et),(i=s.round)!=null&&i.over||(t=t.filter(l=>!oe.includes(l))),((a=s.round)==null?void 0:a.code.state)==="typing"&&(t=t.filter(l=>l!=="cross")),(r=s.round)!=null&&r.over&&N(s.round)&&(t=["computer",...t]);let e=t.flatMap(l=>p(s,l)??[]),n=p(s,"play");return n&&(s.seat===null||s.settings.mode==="duel")&&e.unshift(n),e.slice(0,le)}function de(s,{question:t,presentation:e}){return t.command===null?c:s.isComposing?Ut(s,t):o`
<button class=${e?"":"primary"} data-action=${t.kind}
?data-enter=${!e} @click=${()=>s.answer()}>${t.button}</button>`}function ue(s,t){return t==="count"?!!(s!=null&&s.counting):t==="facts"?!!(s!=null&&s.facts):null}function at(s,t){var a;let{word:e}=t.action,n=e==="next"&&!!((a=s.view)!=null&&a.presentation),i=t.action.warning?"danger":"";return o`
<button data-action=${e} class=${n?"primary":i} ?data-enter=${n}
?data-harmless=${re.includes(e)}
aria-pressed=${ue(s.view,e)??c}
@click=${()=>bs(s,t)}>${w(t)}</button>`}var ks={title:"Menu",draw:()=>c},he=["say","details","rules","set","propose","take","invite"],pe={type:"read",page:"help"};function Ei(s,t){var l;let e=[...ot(t),...he.map(d=>p(t,d))];["start","ready"].includes(t.question.kind)&&e.push(p(t,"start"));let n=t.offers.filter(d=>!e.includes(d)),i=o`
<button data-action=${p(t,"invite")?"invite":c}
@click=${()=>cs(s)}>Invite</button>`,a=o`<button @click=${()=>ge(s)}>My card</button>`,r=o`<a class="button" href="/">Front page</a>`;return o`
<div class="choices">
${as(t,"button")}
${n.map(d=>at(s,d))}
${t.solo||t.settings.local?c:i}
${(l=s.admission.visitor)!=null&&l.card?a:c}
<button @click=${()=>fe(s)}>How to play</button>
<button @click=${()=>me(s)}>Colors and shapes</button>
${t.leaving||t.settings.local?c:r}
<button class="danger" @click=${()=>$e(s,t)}>Leave</button>
</div>`}function fe(s){s.show(null),Lt(()=>s.send(pe))}function me(s){s.show(null),Rt()}async function ge(s){var e;s.show(null);let t={server:s.connection.server,card:(e=s.admission.visitor)==null?void 0:e.card};await P("mine",{inRoom:t})}async function $e(s,t){s.show(null);let e=t.is_match&&t.match_result.length===0;t.settings.local&&t.seat!==null?s.app.go("/"):t.leaving?Ss(s,"Leave the room?",t.leaving):t.seat!==null&&(e||s.isComposing)?Ss(s,e?"Leave the match?":"Leave this round?","You give up your seat."):await s.leave()}function Ss(s,t,e){R(s,{question:t,detail:e,answers:[{label:"Leave",proceed:()=>{s.show(null),s.leave()}}]})}function Di(s,t){let[e,...n]=t.headline,i=()=>{ft(),s.togglePanel()},a=o`
<button class="panel-toggle" aria-expanded=${s.panelShown} ?data-unread=${s.unreadChat}
@click=${i}>${s.panelShown?"Board":"Chat"}</button>`;return o`
<header>
<div class="title">
<h1>${e}</h1>
<p class="muted">${n.join(" \xB7 ")}</p>
</div>
${s.connection.failures===0?F(t.my_deadline,s.now):c}
${t.solo||t.settings.local?c:a}
${jt(()=>s.show(ks))}
${S(s.connection)}
${we(s)}
</header>`}function we(s){let t=s.announcements.map(({text:e})=>o`<p><bdi>${e}</bdi></p>`);return o`<div class="announcements" aria-live="polite">${t}</div>`}function Ki(s){var i;if(s.presentation){let{title:a,progress:r,remarks:l,rules:d}=s.presentation;return[`${a}, ${r}.`,...l.map(({text:h})=>J(d,h))].join(" ")}let t=[],e=((i=x(s))==null?void 0:i.rows)??[],n=_(e);if(n){let a=[...n.code??""].map(l=>M(s.rules,l)),r=n.code?`${a.join(" ")}. `:"";t.push(`Guess ${e.length}: ${r}${Pt(n)}.`)}for(let{text:a}of[...s.round_result,...s.match_result])t.push(J(s.rules,a));return s.cover&&t.push(s.question.status),(s.question.kind==="guess"||s.question.kind==="code")&&t.push(s.question.label),t.join(" ")}var be=2.5;function zi(s){return o`${s.podium?Se(s.rules,s.podium):c}${ye(s)}`}function ye(s){let t=[...s.round_result,...s.match_result];return t.length===0?c:o`
<div class="result" ?data-won=${t.some(e=>e.tone==="win")}>
${t.map(e=>o`<p>${b(s.rules,e.text)}</p> `)}
</div>`}function Se(s,{title:t,places:e,awards:n,pending:i}){return o`
<section class="podium" aria-label=${t}>
<ol class="steps">${e.map(ke)}</ol>
${i?o`<p class="muted">${i}</p>`:c}
${n.length>0?o`<dl class="awards">${n.map(a=>_e(s,a))}</dl>`:c}
</section>`}function ke({place:s,name:t,total:e,colors:n}){let i=Math.max(...t.split(" ").map(l=>l.length)),a=Math.max(i,t.length/be),r=n.map(l=>o`<span .style=${`--team: ${l}`}></span>`);return o`
<li data-place=${s} data-measured>
<bdi class="winners" .style=${`--letters: ${a}`}>${t}</bdi>
${n.length>0?o`<div class="team-colors">${r}</div>`:c}
<div class="step"><strong>${s}</strong> <span>${e}</span></div>
</li>`}function _e(s,{title:t,name:e,detail:n}){return o`
<div>
<dt>${t}</dt>
<dd><strong><bdi>${e}</bdi></strong> <span>${b(s,n)}</span></dd>
</div>`}var ve=6,Oe=3,xe=4;function io(s,t,e){let{boards:n,reveal:i}=e,a=n.length>xe?Oe:ve,r=n.filter(({seat:d})=>d!==(i==null?void 0:i.seat)).map(d=>G(s,t,d,Math.max(a,d.code?d.rows.length:0))),l=n.find(({seat:d})=>d===(i==null?void 0:i.seat));if(l&&i){let d={...l,rows:i.rows,rows_left_out:0};r.unshift(G(s,t,d,i.rows.length))}return o`
${ss(s,e)}
<section class="board" data-measured aria-label="Boards">
${N(e)?c:E(s,t,e.code)}
<div class="small-boards" tabindex="0" role="group" aria-label="Every board"
?data-pair=${N(e)&&t.rules.pegs<=v}>${r}</div>
</section>`}function G(s,t,e,n){let i=W(t,e);return o`
<div class="small-board" ?data-solved=${e.solved} ?data-clickable=${i}
@click=${i?()=>s.send({...i.command,passing:!0}):void 0}>
<h2>${O(e)} ${Zt(s,e)}</h2>
${D(Yt(t,e))}
${ts(e)}
${e.code?E(s,t,e.code,`The code for ${e.name}`):c}
${Dt(t,e,n)}
</div>`}function _s(s,t,e){var i,a;let n=(i=t.round)==null?void 0:i.boards.find(({code:r,is_mine:l})=>r&&!l);return n&&((a=x(t))!=null&&a.is_mine)?G(s,t,n,e):c}function vs(s,t){let{round:e,spectators:n}=t,i=t.top_only?0:(e==null?void 0:e.boards_left_out)??0;return o`
<ul class="people">
${t.teams.map(a=>Ce(s,t,a))}
${Os(s,t,"")}
${i>0?o`<li class="muted">and ${i} more</li>`:c}
${e&&n>0?o`<li class="muted">${n} watching</li>`:c}
</ul>`}function Ce(s,t,e){let{round:n,rules:i}=t,a=n!=null&&n.over?null:n==null?void 0:n.boards.find(({color:l})=>l===e.color),r=a&&o`<span class="status">${a.progress}</span>${j(i,a)}`;return o`
<li class="team">
<h3>${O(e)} ${e.is_mine?"Your team":c} ${r}</h3>
<ul aria-label=${e.name}>${Os(s,t,e.color)}</ul>
</li>`}function Os(s,t,e){return t.players.filter(i=>i.color===e).map(i=>Te(s,t,i))}function Te(s,{round:t,rules:e},n){let i=t==null?void 0:t.boards.find(({seat:a})=>a===n.seat);return o`
<li ?data-me=${n.is_me} ?data-away=${n.away}>
<div class="player"><bdi class="name">${n.name}</bdi>${D(n.extras)}</div>
${z(n.status,s.now)}
${i&&!Ht(i)?j(e,i):c}
</li>`}var Ne=10,Ae=2,Ee=6;function _o(s,t){var r;let e=o`<section class="card"><h2>Players</h2>${vs(s,t)}</section>`,n=(r=t.round)!=null&&r.boards.some(l=>l.is_mine)?null:t.summary,i=t.standings.length>0?Re(t,t.standings):c,a=t.standings.length<=Ne;return o`
<div class="panel">
<div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!t.round}>
${_s(s,t,Ee)}
${a?i:c}
${n?ms(s,n):c}
${a?c:i}
${t.round?e:c}
</div>
${Le(s,t)}
</div>`}function Re(s,t){let e=t.map(i=>o`
<li ?data-me=${i.is_me}>
<span class="place">${i.place}</span>
${O(i)}
<span class="total">${i.total}</span>
</li>`),n=s.top_only?0:s.standings.length-t.length;return o`
<section class="card">
<h2>Standings <small class="help">${s.standings_caption}</small></h2>
<ol class="people standings">${e}</ol>
${n>0?o`<p class="shortened">and ${n} more</p>`:c}
</section>`}function Pe({speaker:s,text:t}){return o`<p><strong translate="no">${s}</strong> <bdi>${t}</bdi></p>`}function Le(s,t){let e=t.chat.map(Pe),n=t.settings.muted?"The owner has muted the chat.":"The owner has muted you.",i=o`
<form @submit=${a=>Me(s,a)}>
<input name="text" aria-label="Message" placeholder="Say something" required
autocomplete="off" enterkeyhint="send" dir="auto">
<button data-action="say">Send</button>
</form>`;return o`
<section class="card chat">
<h2>Chat</h2>
<div id="chat-log" role="log" tabindex="0" aria-label="Chat"
?data-long=${e.length>Ae}>${e}</div>
${Ie(s)}
${t.chat_audience&&p(t,"say")?o`<p class="help">${t.chat_audience}</p>`:c}
${p(t,"say")?i:c}
${t.chat_muted?o`<p class="muted">${n}</p>`:c}
</section>`}function Ie({notice:s,panelShown:t}){return!t||(s==null?void 0:s.tone)!=="bad"?c:o`<p class="notice bad">${s.text}</p>`}async function Me(s,t){t.preventDefault();let n=t.target.elements.namedItem("text"),i=n.value;n.value="",s.notify(null),!await s.send({type:"chat",text:i})&&n.value===""&&(n.value=i)}function Co(s,{rules:t},e){let n=[...e.proposals].reverse().map(({name:i,code:a,command:r})=>o`
<li>
<bdi class="name">${i}</bdi>
${k(t,[...a])}
${r?Be(s,i,r):c}
</li>`);return o`
<section class="proposals" tabindex="0" aria-labelledby="proposals-title">
<h2 id="proposals-title">Proposed</h2>
<ul aria-live="polite">${n}</ul>
</section>`}function Be(s,t,e){return o`
<button class="small" data-action="take" data-subject=${e.code}
aria-label="Take ${t}'s row" @click=${()=>s.send(e)}>Take</button>`}var qe={yes:"\u2713",maybe:"?",no:"\xD7"},De=8;function xs(s,{symbols:t}){let e=t.map(({symbol:i})=>o`
<th scope="col">
<span class="pegs" role="img" aria-label=${M(s,i)}>
${I(s,i)}
</span>
</th>`),n=t[0].places.map((i,a)=>o`
<tr>
<th scope="row">Place ${a+1}</th>
${t.map(({places:r})=>Fe(r[a]))}
</tr>`);return o`
<div class="fact-grid" tabindex="0" role="group" aria-label="Facts"
?data-narrow-columns=${t.length>De}>
<table>
<thead><tr><th scope="col">Facts</th>${e}</tr></thead>
<tbody>
<tr><th scope="row">How many</th>${t.map(({count:i})=>o`<td>${i}</td>`)}</tr>
${n}
</tbody>
</table>
</div>`}function Fe(s){return o`
<td data-verdict=${s}><span role="img" aria-label=${s}>${qe[s]}</span></td>`}function Bo(s){let{title:t,progress:e,rules:n,facts:i}=s;return o`
<section class="presentation" aria-labelledby="presentation-title" .style=${Et(n)}>
<h2 id="presentation-title"><bdi>${t}</bdi> <span class="muted">${e}</span></h2>
<div class="board" data-measured ?data-wide=${n.pegs>v}
?data-by-place=${n.by_place}>
${He(s)}
<ol class="rows" tabindex="0" aria-label="Guesses">${We(s)}</ol>
</div>
<div class="commentary" tabindex="0" role="group" aria-label="Remarks">
${Ge(s)}
${i?xs(n,i):c}
</div>
</section>`}function He({rules:s,secret:t}){return o`
<div class="secret" role="group" aria-label="The code"
data-state=${t?"revealed":"hidden"}>
${k(s,t?[...t]:Array(s.pegs).fill(L))}
</div>`}function We({rules:s,rows:t,steps:e,cited_rows:n}){let i=t.map((a,r)=>B(s,a,r+1,{isCited:n.includes(r+1),isDiscussed:r===t.length-1}));for(;i.length<e;)i.push(q(s,i.length+1));return i}function Ge({rules:s,remarks:t}){let e=t.map(({text:n,tone:i})=>o`<p class=${i}>${b(s,n)}</p>`);return o`<div class="remarks">${e}</div>`}export{ze as a,z as b,Zt as c,ts as d,ss as e,nn as f,tt as g,as as h,rs as i,ds as j,Hn as k,x as l,bs as m,yi as n,ls as o,Js as p,cs as q,Kn as r,ks as s,Ei as t,fe as u,ge as v,$e as w,Di as x,we as y,Ki as z,zi as A,ye as B,Se as C,io as D,_s as E,vs as F,_o as G,Re as H,Pe as I,Co as J,xs as K,Bo as L,He as M,We as N,Ge as O};
